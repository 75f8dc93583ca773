// Two threads do 100 million FLOPs each, and leave enough garbage for several collections.
public class Kernel {
  static final int LENGTH = 1000;
  static final int ROUNDS = 50_000;

  static double[] compute() {
    double[] values = new double[LENGTH];
    for (int round = 0; round < ROUNDS; round++) values = next(values);
    return values;
  }

  static double[] next(double[] values) {
    double[] result = new double[LENGTH];
    for (int i = 0; i < LENGTH; i++) result[i] = values[i] * 0.75 + 1.0;
    return result;
  }

  public static void main(String[] arguments) throws InterruptedException {
    double[][] results = new double[2][];
    Thread other = new Thread(() -> results[1] = compute());
    other.start();
    results[0] = compute();
    other.join();
    System.out.println(Math.round(results[0][0] + results[1][LENGTH - 1]));
  }
}
