//! Moves that the coach suggests or faults, and its reasons.

use patience_app::layout::{Arrow, ArrowKind, Route};
use patience_app::pointers::plan_steps;
use patience_coach::{Act, CardId, Merit, Point, Reason, Suggestion, Temptation};
use patience_core::{Card, Draw, Face, Move, Pile, Position, Spot};

use crate::cards::placed;
use crate::message::all_of;
use crate::moves::journey;
use crate::{Value, sentences, short, text, text_with};

/// Who a sentence is for. The eye gets "7♥" and marks on the cards, and the ear "7 of hearts" and "column 3".
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Eye,
    Ear,
}

impl Sense {
    pub(crate) fn card(self, face: Face) -> Value {
        if self == Sense::Eye { short(face) } else { face.into() }
    }
}

/// Speaks about one gesture, and names cards so that none is taken for a twin.
pub(crate) struct Teller<'a> {
    position: &'a Position,
    /// None for a draw.
    act: Option<Act>,
    /// The move that it is to replace.
    replaced: Option<Act>,
    sense: Sense,
}

impl<'a> Teller<'a> {
    pub fn new(position: &'a Position, gesture: &[Move], sense: Sense) -> Teller<'a> {
        Teller { position, act: Act::of(position, gesture), replaced: None, sense }
    }

    /// The card that the gesture picks up.
    pub fn moved(&self) -> Option<Value> {
        self.act.as_ref().map(|act| self.name(act.head().into()))
    }

    /// "You moved the 7♥ onto the 8♣."
    pub fn made(&self, by_friend: bool) -> String {
        let who = ("who", if by_friend { "friend" } else { "player" }.into());
        self.describe(["made-onto", "made-to-space", "made-home", "made-draw", "made-row"], &[who])
    }

    /// Empty where there is no reason.
    pub fn reason(&self, reason: Option<Reason>) -> String {
        reason.map_or(String::new(), |reason| self.about(reason, reason_id(reason.point)))
    }

    /// The messages are for a move onto a card, to an empty column and to a foundation, a draw, and a row.
    fn describe(&self, [onto, to_space, home, draw, row]: [&str; 5], more: &[(&'static str, Value)]) -> String {
        let (id, cards) = match &self.act {
            None => (if self.position.rules().draw == Draw::Row { row } else { draw }, [None; 2]),
            Some(act) if act.goes_home() => (home, [Some(act.head()), None]),
            Some(act) => (if act.fills_space() { to_space } else { onto }, [Some(act.head()), act.parent]),
        };
        let named =
            ["card", "parent"].into_iter().zip(cards).filter_map(|(role, card)| Some((role, self.name(card?.into()))));
        text_with(id, &named.chain(more.iter().cloned()).collect::<Vec<_>>())
    }

    fn about(&self, Reason { card, other, .. }: Reason, id: &str) -> String {
        let name = |card: Option<CardId>| card.map_or("".into(), |card| self.name(card));
        text_with(id, &[("card", name(card)), ("other", name(other))])
    }

    pub fn name(&self, card: CardId) -> Value {
        let Some((card, Spot { pile, .. })) = card.find(self.position) else { return "".into() };
        let in_gesture = self.act.iter().flat_map(|act| [Some((act.head(), act.from)), act.parent.zip(Some(act.to))]);
        let in_gesture: Vec<_> = in_gesture.flatten().collect();
        let is_twin = |other: &Card| *other != card && other.face() == card.face();
        let twin_in_gesture = in_gesture.iter().find(|(other, _)| is_twin(other));
        let mut columns = self.position.piles().filter(|pile| matches!(pile, Pile::Column(_)));
        let mut replaced = self.replaced.iter().flat_map(|act| [Some(act.head()), act.parent]).flatten();
        let needs_place = match pile {
            Pile::Foundation(_) => false,
            _ if replaced.any(|other| is_twin(&other)) => true,
            Pile::Column(_) if self.sense == Sense::Ear => columns.any(|it| self.position.pile(it).iter().any(is_twin)),
            _ if in_gesture.iter().any(|&(other, _)| other == card) => false,
            Pile::Column(_) => twin_in_gesture.is_some(),
            Pile::Stock | Pile::Waste => true,
        };
        match twin_in_gesture {
            Some(&(_, its_pile)) if its_pile == pile => placed(card.face(), None, self.sense),
            _ if needs_place => placed(card.face(), Some(pile), self.sense),
            _ => self.sense.card(card.face()),
        }
    }
}

/// "Move the 7♥ onto the 8♣. It frees the A♣."
pub fn suggestion(position: &Position, suggestion: &Suggestion, sense: Sense) -> String {
    advice(Teller::new(position, &suggestion.gesture, sense), suggestion)
}

/// "Instead: Move the 7♥ in column 3 onto the 8♣. It frees the A♣."
pub(crate) fn instead(position: &Position, made: &[Move], better: &Suggestion, sense: Sense) -> String {
    let teller = Teller { replaced: Act::of(position, made), ..Teller::new(position, &better.gesture, sense) };
    sentences(&[text("advice-instead"), advice(teller, better)])
}

fn advice(teller: Teller, suggestion: &Suggestion) -> String {
    let Teller { position, sense, .. } = teller;
    let advice = match Arrow::of(ArrowKind::Hint, position, &suggestion.gesture).map(|arrow| arrow.route) {
        Some(Route::Cards { from, to }) if sense == Sense::Ear => {
            text_with("advice-between-piles", &journey(position, from, to))
        }
        _ => teller.describe(["advice-onto", "advice-to-space", "advice-home", "advice-draw", "advice-row"], &[]),
    };
    let why_not = suggestion.passes_over.map(|passed| temptation(position, passed, sense));
    sentences(&[advice, teller.reason(suggestion.reason), why_not.unwrap_or_default()])
}

/// "The 7♥ fits on the 8♣, but the 7♦ in the waste needs that place."
fn temptation(position: &Position, Temptation { tempting, harm }: Temptation, sense: Sense) -> String {
    let teller = Teller::new(position, &[tempting], sense);
    let clause = match harm.point {
        Point::Covers => "spoils-covers",
        Point::Blocks => "spoils-blocks",
        Point::TakesPlace => "spoils-takes-place",
        Point::MayTakePlace => "spoils-may-take-place",
        Point::HomeTooSoon => "spoils-home-too-soon",
        Point::MayBeNeeded => "spoils-may-be-needed",
        Point::FillsSpace => "spoils-fills-space",
        _ => "spoils-holds-up",
    };
    let ids = ["tempting-onto", "tempting-to-space", "tempting-home", "advice-draw", "advice-row"];
    teller.describe(ids, &[("harm", teller.about(harm, clause).into())])
}

/// "You moved the 7♥ onto the 8♥. Well played: that made room for the 5♣ in the waste."
pub(crate) fn praise(position: &Position, made: &[Move], merit: Merit, is_own: bool, sense: Sense) -> String {
    let teller = Teller::new(position, made, sense);
    let why = match merit {
        Merit::MadeRoom(card) => text_with("praise-made-room", &[("card", teller.name(card))]),
        Merit::Resisted(passed) => sentences(&[text("praise-resisted"), temptation(position, passed, sense)]),
    };
    sentences(&[teller.made(!is_own), why])
}

/// "① 7♥ on 8♣, ② A♣ home, ③ draw."
pub fn plan(position: &Position, suggestion: &Suggestion, sense: Sense) -> String {
    let tell = |((before, gesture), number): (&(Position, Vec<Move>), u8)| {
        let ids = ["plan-onto", "plan-to-space", "plan-home", "plan-draw", "plan-row"];
        let step = Teller::new(before, gesture, sense).describe(ids, &[]);
        // Circled, as on the arrows, and so as not to be read as a rank.
        let circled = ('①'..).nth(usize::from(number) - 1).filter(|_| sense == Sense::Eye);
        let number = circled.map_or_else(|| format!("{number}:"), String::from);
        text_with("plan-step", &[("number", number.into()), ("step", step.into())])
    };
    let steps: Vec<_> = plan_steps(position, suggestion).iter().zip(1..).map(tell).collect();
    text_with("as-sentence", &[("words", all_of(&steps).into())])
}

fn reason_id(point: Point) -> &'static str {
    match point {
        Point::Frees => "reason-frees",
        Point::FreesForHome => "reason-frees-for-home",
        Point::Exposes => "reason-exposes",
        Point::DigsFor => "reason-digs-for",
        Point::Uncovers => "reason-uncovers",
        Point::Empties => "reason-empties",
        Point::EmptiesFor => "reason-empties-for",
        Point::StartsEmptying => "reason-starts-emptying",
        Point::GivesPlace => "reason-gives-place",
        Point::LeadsHome => "reason-leads-home",
        Point::NotNeeded => "reason-not-needed",
        Point::Rescues => "reason-rescues",
        Point::Keeps => "reason-keeps",
        Point::Tidies => "reason-tidies",
        Point::OnlyMove => "reason-only-move",
        Point::NoProgress => "reason-no-progress",
        Point::Buries => "harm-buries",
        Point::Covers => "harm-covers",
        Point::Blocks => "harm-blocks",
        Point::HoldsUp => "harm-holds-up",
        Point::TakesPlace => "harm-takes-place",
        Point::MayTakePlace => "harm-may-take-place",
        Point::HomeTooSoon | Point::MayBeNeeded => "harm-home-too-soon",
        Point::FillsSpace => "harm-fills-space",
    }
}
