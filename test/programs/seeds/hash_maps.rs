// Fixed work with hash maps. One more thread makes a map in the counting pass, as may happen in a pool.
use std::collections::HashMap;
use std::{env, thread};

fn entries() -> usize {
    (0..1000).map(|key| (key, key)).collect::<HashMap<_, _>>().len()
}

fn main() {
    let steps = entries() + thread::spawn(entries).join().unwrap();
    let is_counting = env::var("LD_PRELOAD").is_ok_and(|libraries| libraries.contains("counting"));
    thread::spawn(move || is_counting.then(entries)).join().unwrap();
    println!("steps {steps}");
}
