//! A registered problem as a task for the judge, which knows nothing of queens.

use anyhow::Result;
use queens_judge::cases::Case;
use queens_judge::program::Language;
use queens_judge::run::Runner;
use queens_judge::task::{self, Generated, Recipe, Spacing, Standing, Task};
use queens_problems::internal::{self, Allowance, Choices, Submit, decoded};
use queens_problems::{Problem, Scanner};
use std::time::Duration;

const RANDOM_CASES: usize = 10;

/// With `hard`, its generator goes to the statement's worst case.
pub fn task_of(problem: &'static Problem, hard: bool) -> Task {
    let (definition, usual) = (&problem.definition, Task::new(problem.id(), decoded));
    let time = definition.seconds.map_or(usual.time, |seconds| Duration::from_secs(seconds.into()));
    let allowed =
        |slower: Allowance| slower.times * time + Duration::from_secs(slower.seconds.into());
    Task {
        time,
        java_time: allowed(definition.site.java),
        python_time: allowed(definition.site.python),
        memory_mb: definition.megabytes.unwrap_or(usual.memory_mb),
        spacing: match definition.site.spacing {
            internal::Spacing::Words => Spacing::Words,
            internal::Spacing::Lines => Spacing::Lines,
            internal::Spacing::Exact => Spacing::Exact,
        },
        driver: match definition.submit {
            Submit::Method(method) => Some(Box::new(move |language| driver(method, language))),
            _ => None,
        },
        validator: Some(Box::new(|_, input| {
            Ok(match problem.validate(input) {
                Ok(demands) => Standing { breach: None, hard: demands.hard, sizes: demands.sizes },
                Err(breach) => Standing { breach: Some(breach), ..Standing::default() },
            })
        })),
        checker: definition.check.map(checker),
        generator: definition.generate.map(|generate| generator(generate, hard)),
        reference: Some(Box::new(|_, input| {
            let mut answer = Vec::new();
            problem.solve(&mut Scanner::new(input), &mut answer)?;
            Ok(Some(answer))
        })),
        ..usual
    }
}

fn checker(check: internal::Checker) -> task::Checker {
    Box::new(move |_, [input, output, answer]| {
        let [answer, output] = [answer, output].map(String::from_utf8_lossy);
        Ok(check(&mut Scanner::new(input), &answer, &output)?)
    })
}

fn generator(generate: internal::Generator, hard: bool) -> task::Generator {
    Box::new(move |_, recipe| {
        let choices = match recipe {
            Recipe::Random { seed, scale } => Choices::random(seed, scale),
            Recipe::Replay(choices) => Choices::replay(choices),
        };
        let mut choices = choices.hard(hard);
        let input = generate(&mut choices).into();
        Ok(Generated { input, choices: Some(choices.into_record()) })
    })
}

/// `method` is its Rust name. The other languages have it in camel case.
fn driver(method: &str, language: Language) -> (String, String) {
    let mut words = method.split('_').map(String::from);
    let first = words.next().unwrap_or_default();
    let camel = words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..]);
    let (method, text) = match language {
        Language::C => (&*camel, include_str!("../../drivers/Driver.c")),
        Language::Cpp => (&*camel, include_str!("../../drivers/Driver.cpp")),
        Language::Java => (&*camel, include_str!("../../drivers/Driver.java")),
        Language::Python => (&*camel, include_str!("../../drivers/Driver.py")),
        Language::Rust => (method, include_str!("../../drivers/Driver.rs")),
    };
    (method.into(), text.replace("METHOD", method))
}

/// The problem's samples and edge cases, each with its name; the worst cases only if `hard`.
pub fn edge_inputs(problem: &Problem, hard: bool) -> Vec<(String, Vec<u8>)> {
    let inputs =
        (problem.definition.cases)().into_iter().map(|(name, input)| (name, input.into_bytes()));
    inputs
        .filter(|(_, input)| hard || problem.validate(input).is_ok_and(|demands| !demands.hard))
        .collect()
}

/// Those and some random inputs, the same on every run, with their answers.
pub fn built_in_cases(
    problem: &Problem,
    task: &Task,
    hard: bool,
    runner: &mut Runner,
) -> Result<Vec<Case>> {
    let mut inputs = edge_inputs(problem, hard);
    if let Some(generate) = &task.generator {
        for number in 0..RANDOM_CASES {
            let input =
                generate(runner, Recipe::growing(number as u64, number, RANDOM_CASES))?.input;
            if inputs.iter().all(|known| known.1 != input) {
                inputs.push((format!("random-{}", number + 1), input));
            }
        }
    }
    inputs.into_iter().map(|(name, input)| task.case(runner, name, input)).collect()
}
