//! What a name tells: whether it is a person's, a group's, or only says what the work is.
//!
//! `2021001张三_八皇后v2` has the *own words* `2021001` and `张三`. `NQueens_final` has none. These are
//! only hints. They choose between readings of a class, or show that the teacher must be asked.

use queens_judge::language;
use queens_judge::patterns;
use std::path::Path;

/// Words for the work, its versions and its papers. Several may be joined, as in `myqueens`.
const WORK: &str = "queen|queens|nq|n|eight|four|two|chess|board|puzzle|problem|solve|solver|solving|sol|main|app|program|prog|\
    code|source|src|include|lib|util|helper|common|core|test|demo|index|run|driver|untitled|console|application|project|proj|\
    homework|hw|lab|assignment|exercise|ex|task|question|part|step|week|wk|submission|submit|handin|work|upload|download|export|\
    v|ver|version|try|attempt|draft|final|old|new|first|second|last|fix|fixed|copy|backup|bak|tmp|temp|my|the|of|and|with|for|\
    backtrack|backtracking|dfs|bfs|search|recursive|recursion|iterative|bit|bitmask|brute|force|naive|simple|fast|slow|opt|\
    optimized|genetic|hill|climbing|annealing|algorithm|algo|cpp|java|python|py|rust|js|cs|ai|master|wrong|right|good|bad|\
    report|readme|note|doc|instruction|description|statement|syllabus|rubric|roster|list|name|students|grade|marks|score|result|\
    feedback|data|case|input|output|image|img|screenshot|file|folder|archive|venv|env|build|requirements|license|course|fall|spring|autumn";
const WORK_IN_CHINESE: &str = "[八四二两]?皇后|(问题|作业|实验|上机|练习|习题|题目|方法|解法|任务|版本)[一二三四五六七八九十]*|报告|源?代码|源?程序|源码|源文件|算法|回溯法?|递归|\
    搜索|位运算|暴力|最终版?|修改版?|改进版?|优化版?|副本|新建|文件夹?|文本|文档|未命名|测试|数据|结构|截图|结果|说明|\
    补交|迟交|重交|要求|名单|花名册|成绩|课程|设计|分析|资料|提交|附件|第[一二三四五六七八九十]*[次周题章]?|^[班组级]|^[次周题章一二三四五六七八九十]$";

/// Words for what a teacher keeps beside the hand-ins.
const TEACHERS: &str = "solution|answer|reference|ref|model|std|sample|example|template|starter|skeleton|teacher|instructor|\
    checker|grader|autograder|generator";
const TEACHERS_IN_CHINESE: &str = "参考|标准|答案|标程|题解|示例|样例|模板|老师|教师";

const GROUPS: &str = "class|group|grp|section|sec|team|period|cohort|tutorial|session|late|ontime|resubmissions?|\
    (mon|tues|wednes|thurs|fri|satur|sun)day|morning|afternoon|evening";
const GROUPS_IN_CHINESE: &str = ".*[班组级]$|补交|迟交|(周|星期)[一二三四五六日]";

/// The family names of about nine in ten people in China, with their traditional forms.
const FAMILY_NAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔\
    谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严欧莫孔向常汤康易乔赖文施洪辛柯庄温牛樊葛邢安齐伍\
    庞颜倪聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮纪梅童凌毕季裴霍涂苗谷盛曲翁冉骆蓝路游靳司诸張劉陳楊黃趙吳孫馬羅鄭謝許鄧韓馮蕭葉蘇呂盧鍾賴莊";

fn whole_word(words: &str) -> String {
    format!("^(?:(?:{words})s?)+$")
}

patterns! {
    WORK_WORD = whole_word(WORK);
    TEACHERS_WORD = whole_word(TEACHERS);
    GROUP_WORD = format!("^(?:{GROUPS}|{GROUPS_IN_CHINESE})$");
    CHINESE_WORK = WORK_IN_CHINESE;
    CHINESE_TEACHERS = TEACHERS_IN_CHINESE;
    DATE = r"^20[1-3]\d((0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{6})?)?$";
    /// A run of digits, of Chinese characters or of other letters. A capital begins a new word.
    WORD = r"\d+|[一-鿿]+|[A-Z]*[^\x00-`{-¿\x{2000}-\x{303f}\x{ff00}-\x{ffef}一-鿿]+|[A-Z]+";
    /// What a browser or a chat program adds to the name of a second copy, as in `a (1).c`.
    COPY_NUMBER = r"[(（]\d{1,2}[)）]";
}

#[derive(Default)]
pub struct Name {
    /// In small letters.
    pub own_words: Vec<String>,
    has_group_word: bool,
    /// Such a name may also have the words of a course or a subject.
    is_a_chinese_group: bool,
    has_teachers_word: bool,
}

impl Name {
    pub fn of(stem: &str) -> Name {
        let mut name = Name::default();
        let mut has_other_words = false;
        let mut follows_other_word = false;
        for word in WORD.find_iter(stem).map(|word| word.as_str().to_lowercase()) {
            if follows_other_word && is_number(&word) && word.len() < 3 {
                continue;
            }
            name.is_a_chinese_group |= word.ends_with(['班', '组']);
            let is_of_a_group = GROUP_WORD.is_match(&word);
            let is_teachers = TEACHERS_WORD.is_match(&word) || CHINESE_TEACHERS.is_match(&word);
            name.has_group_word |= is_of_a_group;
            name.has_teachers_word |= is_teachers;
            let rest =
                if is_of_a_group || TEACHERS_WORD.is_match(&word) || WORK_WORD.is_match(&word) {
                    String::new()
                } else {
                    CHINESE_WORK.replace_all(&CHINESE_TEACHERS.replace_all(&word, " "), " ").into()
                };
            has_other_words |= rest != word;
            follows_other_word = rest.trim().is_empty();
            name.own_words.extend(rest.split_whitespace().map(String::from));
        }
        // The 3 of `hw3` and the `a` of `part a` number the work. In `li3`, or alone, they tell people apart.
        let is_a_label = |word: &String| {
            word.chars().count() == 1
                || is_number(word) && (word.len() < 4 || DATE.is_match(word) && word.len() == 4)
        };
        if has_other_words && name.own_words.iter().all(is_a_label) {
            name.own_words.clear();
        }
        name
    }

    /// Less the words of the folder around it, and the numbers that go with those: `ann2` in `ann`.
    pub fn within(mut self, folder: &Name) -> Name {
        let count = self.own_words.len();
        self.own_words.retain(|word| !folder.own_words.contains(word));
        if self.own_words.len() < count {
            self.own_words.retain(|word| !is_number(word) || word.len() > 3);
        }
        self
    }

    pub fn is_own(&self) -> bool {
        !self.own_words.is_empty()
    }

    /// A student number or a Chinese name, which can hardly be anything but a person's.
    pub fn person(&self) -> Option<&str> {
        let is_student_number =
            |word: &&String| is_number(word) && word.len() >= 6 && !DATE.is_match(word);
        // A group's own number can have six digits.
        let number = self
            .own_words
            .iter()
            .find(is_student_number)
            .filter(|number| number.len() > 6 || !self.has_group_word);
        number.or(self.own_words.iter().find(|word| is_chinese_name(word))).map(String::as_str)
    }

    /// The longest number in it, if that is long enough to be a student's.
    pub fn number(&self) -> Option<&str> {
        let numbers = self.own_words.iter().filter(|word| is_number(word) && word.len() >= 5);
        numbers.max_by_key(|number| (!DATE.is_match(number), number.len())).map(String::as_str)
    }

    pub fn is_a_group(&self) -> bool {
        let is_a_label = |word: &String| is_number(word) || word.len() <= 2;
        self.has_group_word
            && self.person().is_none()
            && (self.is_a_chinese_group || self.own_words.iter().all(is_a_label))
    }

    pub fn is_a_teachers(&self) -> bool {
        self.has_teachers_word && !self.is_own()
    }
}

/// The words of a student's name in sorted order, less their number and what marks a second try.
pub fn without_number(student: &str) -> Vec<String> {
    let student = COPY_NUMBER.replace_all(student, " ");
    let stem = student.rsplit_once('.').filter(|_| language::of(Path::new(&*student)).is_some());
    let name = Name::of(stem.map_or(&*student, |(stem, _)| stem));
    // Elsewhere, a short number may be all that tells two apart, as in `student7`.
    let has_chinese_name = name.own_words.iter().any(|word| is_chinese_name(word));
    let is_of_the_name = |word: &&String| {
        Some(word.as_str()) != name.number()
            && !(has_chinese_name && is_number(word) && word.len() == 1)
    };
    let mut words: Vec<String> = name.own_words.iter().filter(is_of_the_name).cloned().collect();
    words.sort();
    words
}

pub fn is_of_queens(name: &str) -> bool {
    ["queen", "皇后"].iter().any(|word| name.to_lowercase().contains(word))
}

fn is_chinese_name(word: &str) -> bool {
    (2..=3).contains(&word.chars().count())
        && word.starts_with(|first| FAMILY_NAMES.contains(first))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn own_words_are_those_that_do_not_describe_the_work() {
        for (stem, own) in [
            ("2021001张三_八皇后v2", "2021001 张三"),
            ("实验三王小明实验报告", "王小明"),
            ("NQueens_final (2)", ""),
            ("8queens", ""),
            ("第3次作业", ""),
            ("José García-hw3", "josé garcía"),
            ("student7", "student 7"),
            ("07", "07"),
        ] {
            assert_eq!(Name::of(stem).own_words.join(" "), own, "{stem}");
        }
    }

    #[test]
    fn people_and_groups_are_told_apart() {
        for person in
            ["张三", "1班_李娜", "hw3-2021001", "U202112345", "1班_2021001", "计科1班张三"]
        {
            assert!(
                Name::of(person).person().is_some() && !Name::of(person).is_a_group(),
                "{person}"
            );
        }
        for group in ["1班", "计科2101班", "Section B", "CS101-group-2", "late", "第二组"] {
            assert!(Name::of(group).is_a_group() && Name::of(group).person().is_none(), "{group}");
        }
        for neither in ["20261001", "方法一", "程序", "ann_late"] {
            assert!(
                Name::of(neither).person().is_none() && !Name::of(neither).is_a_group(),
                "{neither}"
            );
        }
    }
}
