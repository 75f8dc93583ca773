"""NumPy under the roofline: an update that streams through memory, and a matrix product that computes."""

import numpy
import ridgeline


@ridgeline.region
def product(a: numpy.ndarray, b: numpy.ndarray) -> numpy.ndarray:
    return a @ b


def main() -> None:
    x, y = numpy.ones(10_000_000), numpy.ones(10_000_000)
    with ridgeline.region("update"):
        for _ in range(10):
            y += 0.5 * x

    matrix = numpy.ones((1200, 1200))
    print(f"arrays: {y[0]} and {product(matrix, matrix)[0, 0]}")


if __name__ == "__main__":
    main()
