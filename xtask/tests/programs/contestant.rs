//! A contestant's program for the two founding problems. Its argument picks a bug.

fn search(open: &[Vec<bool>], queens: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let row = queens.len();
    if row == open.len() {
        return found.push(queens.clone());
    }
    for column in (0..open.len()).filter(|&column| open[row][column]) {
        if queens.iter().enumerate().all(|(r, &c)| c != column && c.abs_diff(column) != row - r) {
            queens.push(column);
            search(open, queens, found);
            queens.pop();
        }
    }
}

fn solutions(open: &[Vec<bool>]) -> Vec<Vec<usize>> {
    let mut found = Vec::new();
    search(open, &mut Vec::new(), &mut found);
    found
}

fn main() {
    let bug = std::env::args().nth(1).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (size, cells) = (numbers[0], &numbers[1..]);
    let everywhere = vec![vec![true; size]; size];
    if bug == "hoards-memory" {
        std::hint::black_box(vec![1u8; 100 << 20]);
    }
    if cells.is_empty() {
        let all = solutions(&everywhere);
        for solution in &all {
            let line: String = solution.iter().map(|column| format!("{} ", column + 1)).collect();
            println!("{}", if bug == "trims-lines" { line.trim_end() } else { &line });
        }
        return println!("Total:{}", all.len());
    }
    let open: Vec<Vec<bool>> =
        cells.chunks(size).map(|row| row.iter().map(|&cell| cell == 1).collect()).collect();
    let whites = solutions(if bug == "white-ignores-blocks" { &everywhere } else { &open });
    let fits = |black: &[usize], white: &[usize]| {
        bug == "shares-squares" || black.iter().zip(white).all(|(b, w)| b != w)
    };
    let ways: usize = solutions(&open)
        .iter()
        .map(|black| whites.iter().filter(|white| fits(black, white)).count())
        .sum();
    println!("{ways}");
}
