// Two goroutines do 100 million FLOPs each, while collections preempt them with signals.
package main

import (
	"fmt"
	"math"
	"runtime"
)

func compute(results chan<- float64) {
	values := make([]float64, 1000)
	for round := 0; round < 50_000; round++ {
		for i := range values {
			values[i] = values[i]*0.75 + 1.0
		}
	}
	results <- values[0]
}

func main() {
	results := make(chan float64)
	go compute(results)
	go compute(results)
	for i := 0; i < 10; i++ {
		runtime.GC()
	}
	fmt.Println(math.Round(<-results + <-results))
}
