//! Learn: whose progress it shows, in which game, and the search for their mistakes.

use crate::{
    Dialog, Id, List, Person, Query, Record, State, Who,
    library::GAMES_SEARCHED,
    tab::InView,
    words::{Text, games},
};
use noughts_protocol::{Daily, DailySize, Day, Puzzle, PuzzleKind, Question};
use noughts_rules::{Game, Level, Player, Point, Ruleset, Strength};
use serde::{Deserialize, Serialize};

/// All that Learn draws.
#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    pub lessons: Vec<LessonCard>,
    /// Each kind on offer, with the number solved.
    pub puzzles: Vec<(PuzzleKind, u32)>,
    pub dailies: [DailyCard; 2],
    /// The learner's own mistakes that are due for another try, latest first.
    pub mistakes: Vec<(Id, Game)>,
    /// Some of their games have yet to be searched for mistakes.
    pub is_searching: bool,
    /// Each robot, and whether it has been beaten.
    pub robots: [(Level, bool); 5],
    /// Where Buddy has set the dial, oldest first.
    pub dial: Vec<Strength>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonCard {
    pub key: &'static str,
    pub title: Text,
    pub picture: Game,
    pub key_move: Option<Point>,
    pub stars: u8,
    /// It is the first that has not been done.
    pub is_next: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyCard {
    pub size: DailySize,
    pub is_solved_today: bool,
    /// Days need not be in a row, so missing one costs nothing.
    pub days_solved: usize,
}

/// Someone who was chosen in Learn. The choice lasts until other players are seated.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ChosenLearner {
    person: Id,
    seated: [Who; 2],
}

impl State {
    /// Whom lessons and puzzles are for.
    pub fn learner(&self) -> Person {
        let (people, seated) = (self.library.people(), self.tab.play.record().lineup.players());
        let chosen = self
            .tab
            .learner
            .filter(|chosen| chosen.seated == seated && people.is_present(chosen.person));
        let chosen = chosen.and_then(|chosen| people.get(chosen.person)).cloned();
        chosen.unwrap_or_else(|| self.tab.play.learner(&self.library))
    }

    /// The game on the board, or the one that the puzzle or lesson on the board was set for.
    pub fn subject_to_learn(&self) -> Ruleset {
        match &self.tab.in_view {
            InView::Puzzle(puzzle) => puzzle.subject(),
            InView::Lesson(lesson) => lesson.subject(),
            _ => self.game().ruleset(),
        }
    }

    pub fn learn_view(&self, today: Day) -> LearnView {
        let (library, person, subject) =
            (&self.library, self.learner().id, self.subject_to_learn());
        let path = noughts_lessons::path(subject);
        let next = path.iter().find(|lesson| library.stars(person, lesson.key) == 0);
        let lessons = path.iter().map(|lesson| {
            let picture = lesson.example();
            LessonCard {
                key: lesson.key,
                title: games::lesson_title(lesson),
                key_move: picture.history().get(picture.moves().len()).copied(),
                picture,
                stars: library.stars(person, lesson.key),
                is_next: next.is_some_and(|next| next.key == lesson.key),
            }
        });
        let kinds = PuzzleKind::offered(subject).into_iter();
        let dailies = library.dailies_solved(person);
        LearnView {
            lessons: lessons.collect(),
            puzzles: kinds
                .map(|kind| (kind, library.puzzles_solved(person, subject, kind)))
                .collect(),
            dailies: DailySize::BOTH.map(|size| DailyCard {
                size,
                is_solved_today: dailies.contains(&Daily { day: today, size }),
                days_solved: dailies.iter().filter(|daily| daily.size == size).count(),
            }),
            mistakes: self
                .due_mistakes(person)
                .map(|due| (Id(due.fingerprint()), due.game.clone()))
                .collect(),
            is_searching: self.unsearched_game().is_some() && !self.feedback.has_worker_failed(),
            robots: Level::FIXED.map(|level| (level, library.has_beaten(person, level, subject))),
            dial: library.buddy_strengths(person, subject),
        }
    }

    pub(crate) fn choose_learner(&mut self, person: Id) {
        let seated = self.tab.play.record().lineup.players();
        self.tab.learner = Some(ChosenLearner { person, seated });
    }

    pub(crate) fn due_mistakes(&self, person: Id) -> impl Iterator<Item = &Puzzle> {
        let (subject, now) = (self.subject_to_learn(), self.library.now());
        let progress = self.library.progress(person);
        progress.into_iter().flat_map(move |progress| progress.mistakes.due(subject, now))
    }

    /// Games are searched only while Learn is open, so that no move ever waits for it.
    pub(crate) fn games_to_search(&self) -> Option<Query> {
        let is_open = self.tab.dialog == Some(Dialog::Learn);
        is_open.then(|| Query::newest(List::Finished, GAMES_SEARCHED))
    }

    pub(crate) fn mistakes_question(&self) -> Option<Question> {
        let (record, side) = self.unsearched_game()?;
        Some(Question::Mistakes(record.game.clone(), side))
    }

    /// Takes the answer to [`Self::mistakes_question`].
    pub(crate) fn receive_mistakes(&mut self, puzzles: Vec<Puzzle>) {
        let Some(record) = self.unsearched_game().map(|(record, _)| record.clone()) else { return };
        let person = self.learner().id;
        // A move that came in a link, or from whoever sat there before, is not theirs.
        let is_own = |puzzle: &Puzzle| {
            record.movers().nth(puzzle.game.moves().len()) == Some(Some(Who::Person(person)))
        };
        let own = puzzles.into_iter().filter(is_own);
        self.library.edit_progress(person, |progress| progress.mistakes.add(&record, own));
    }

    /// The learner's latest finished game that has not been searched, and their side in it.
    fn unsearched_game(&self) -> Option<(&Record, Player)> {
        self.games_to_search()?;
        let (person, subject) = (self.learner().id, self.subject_to_learn());
        let progress = self.library.progress(person);
        let finished =
            self.library.games().newest_first().filter(|record| record.outcome().is_some());
        finished
            .filter(|record| record.game.ruleset() == subject)
            .filter_map(|record| {
                Some((record, record.lineup.seats.find(|seat| seat.who() == Who::Person(person))?))
            })
            .find(|(record, _)| {
                progress.is_none_or(|progress| !progress.mistakes.has_searched(record))
            })
    }
}
