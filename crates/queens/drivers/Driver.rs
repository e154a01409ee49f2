// Calls a LeetCode method with n, and prints its result as JSON.

struct Solution;

mod submission {
    // A `Solution` of the submission's own takes the place of this one.
    #[allow(unused_imports)]
    use super::*;

    include!("submission.rs");

    pub fn result_for_driver(size: i32) -> String {
        format!("{:?}", Solution::METHOD(size)).replace(", ", ",")
    }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).expect("an input");
    println!("{}", submission::result_for_driver(line.trim().parse().expect("n")));
}
