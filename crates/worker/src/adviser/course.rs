//! The fair player's turn. It is planned once and then followed: planning afresh after each hint could go in circles.

use patience_coach::{Effort, Plan, Player, first_gesture};
use patience_core::{Move, Pile, Position};

#[derive(Clone)]
pub struct Course {
    pub from: Position,
    /// Its moves end with a draw.
    pub plan: Plan,
}

impl Course {
    /// The rest of the `earlier` course if the position lies on it, and else a new one. None without a stock, where
    /// the solver knows no more than the player does.
    pub fn at(position: &Position, earlier: Option<&Course>, player: &mut Player) -> Option<Course> {
        position.top(Pile::Stock)?;
        let plan = earlier.and_then(|course| course.rest_from(position));
        Some(Course {
            from: position.clone(),
            plan: plan.unwrap_or_else(|| player.plan(&position.view(), Effort::FULL)),
        })
    }

    fn rest_from(&self, position: &Position) -> Option<Plan> {
        let (mut plan, key) = (self.plan.clone(), position.key());
        let made = (0..plan.moves.len()).find(|&made| self.after(&plan.moves[..made]).key() == key)?;
        plan.moves.drain(..made);
        Some(plan)
    }

    pub fn first_gesture(&self) -> &[Move] {
        first_gesture(&self.from, &self.plan.moves)
    }

    /// After some of its moves.
    pub fn after(&self, moves: &[Move]) -> Position {
        self.from.after(moves).expect("plans are legal")
    }
}
