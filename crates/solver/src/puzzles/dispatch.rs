//! Makes the enums that stand for "any puzzle", and passes each call on to the puzzle's own code.

macro_rules! list_puzzles {
    ($($name:ident = $puzzle:path,)+) => {
        use crate::engine::{Goal, Playing, Recording, Run};
        use crate::keys::{OwnKeys, Value};
        use crate::puzzle_api::{
            Algo, HandMethod, Instance, Job, Kind, Level, Material, Position, Rules, Searches,
            SolutionList,
        };
        use crate::{Encoded, Random, Size, Square};
        use serde::{Deserialize, Serialize};
        use std::sync::Arc;

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Puzzle {
            $($name,)+
        }

        /// A puzzle and a way to search it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Method {
            $($name(<$puzzle as Searches>::Method),)+
        }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Problem {
            $($name(<$puzzle as Searches>::Start, <$puzzle as Searches>::Method),)+
            Recorded(Arc<Recording>),
        }

        /// The name of a search: everything that decides its steps.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Setup {
            pub problem: Problem,
            pub goal: Goal,
        }

        impl Puzzle {
            pub const ALL: &[Self] = &[$(Self::$name,)+];

            pub fn rules(self) -> &'static dyn Rules {
                match self {
                    $(Self::$name => &$puzzle,)+
                }
            }

            pub fn method(self, algo: Algo, search_keys: &OwnKeys) -> Method {
                match self {
                    $(Self::$name => Method::$name(<$puzzle>::method(algo, search_keys)),)+
                }
            }

            pub fn start_job(self, question: &Encoded) -> Option<Box<dyn Job>> {
                match self {
                    $(Self::$name => <$puzzle>::start_job(question),)+
                }
            }

            pub fn open_list(self, which: &Encoded) -> Option<Box<dyn SolutionList>> {
                match self {
                    $(Self::$name => <$puzzle>::open_list(which),)+
                }
            }
        }

        /// A link that names no puzzle means the first.
        impl Default for Puzzle {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl Value for Puzzle {
            fn parse(text: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|puzzle| puzzle.rules().id() == text)
            }

            fn write(&self) -> String {
                self.rules().id().to_owned()
            }
        }

        impl Method {
            pub fn puzzle(self) -> Puzzle {
                match self {
                    $(Self::$name(_) => Puzzle::$name,)+
                }
            }

            pub fn by_hand(&self) -> &dyn HandMethod {
                match self {
                    $(Self::$name(method) => method,)+
                }
            }

            pub fn setup(self, instance: &Instance, position: &Position, goal: Goal) -> Setup {
                let problem = match self {
                    $(Self::$name(method) => Problem::$name(<$puzzle>::start(instance, position), method),)+
                };
                Setup { problem, goal }
            }

            pub(crate) fn draw_exercise(self, kind: Kind, level: Level, random: &mut Random) -> Option<Material> {
                match self {
                    $(Self::$name(method) => <$puzzle>::draw_exercise(method, kind, level, random),)+
                }
            }
        }

        impl Value for Method {
            fn parse(text: &str) -> Option<Self> {
                None$(.or(<$puzzle>::parse_method(text).map(Self::$name)))+
            }

            fn write(&self) -> String {
                self.by_hand().name()
            }
        }

        impl Setup {
            /// What a link needs in order to name it. A recording has no link.
            pub fn describe(&self) -> Option<(Method, Instance, Position)> {
                match &self.problem {
                    $(Problem::$name(start, method) => {
                        let (instance, position) = <$puzzle>::describe(start);
                        Some((Method::$name(*method), instance, position))
                    })+
                    Problem::Recorded(_) => None,
                }
            }

            pub fn size(&self) -> Size {
                match &self.problem {
                    $(Problem::$name(start, _) => <$puzzle>::size(start),)+
                    Problem::Recorded(recording) => recording.size,
                }
            }

            pub fn fixed(&self) -> &[Square] {
                match &self.problem {
                    $(Problem::$name(start, _) => <$puzzle>::fixed(start),)+
                    Problem::Recorded(_) => &[],
                }
            }

            pub fn estimate_steps(&self) -> Option<f64> {
                match &self.problem {
                    $(Problem::$name(start, method) => <$puzzle>::estimate_steps(start, *method, self.goal),)+
                    Problem::Recorded(_) => None,
                }
            }

            pub fn fewest_steps(&self) -> f64 {
                match &self.problem {
                    $(Problem::$name(start, method) => <$puzzle>::fewest_steps(start, *method),)+
                    Problem::Recorded(_) => 0.0,
                }
            }
        }

        impl Run {
            pub fn new(setup: &Setup) -> Self {
                match &setup.problem {
                    $(Problem::$name(start, method) => <$puzzle>::run(start, *method, setup.goal),)+
                    Problem::Recorded(recording) => Self::of(Playing::new(recording.clone()), setup.goal),
                }
            }
        }
    };
}

pub(super) use list_puzzles;
