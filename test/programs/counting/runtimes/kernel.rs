// Two threads do 100 million FLOPs each. The hash map takes its keys from getrandom.
use std::collections::HashMap;
use std::thread;

fn compute(start: f64) -> Vec<f64> {
    let mut values = vec![start; 1000];
    for _ in 0..50_000 {
        for value in &mut values {
            *value = *value * 0.75 + 1.0;
        }
    }
    values
}

fn main() {
    let start = std::env::args().count() as f64;
    let threads: HashMap<_, _> = (0..2).map(|index| (index, thread::spawn(move || compute(start)))).collect();
    let sum: f64 = threads.into_values().map(|thread| thread.join().unwrap()[0]).sum();
    println!("{}", sum.round());
}
