//! From a link, a seed, a date or a level to the game on the table.
//!
//! Every route ends alike: the deal's one game is read, its cards are fetched if need be, and it replaces the table.
//! Until then the game that was there stays in play.

use patience_catalogue::puzzles::{self, Puzzle};
use patience_catalogue::{arranged, fair};
use patience_core::{DealId, DealName, Game, Seed};
use rand::RngExt;

use super::{App, Effect};
use crate::link::{Link, LinkFault};
use crate::play::{LineId, NotAScore, Play, Score};
use crate::records::drills::DrillId;
use crate::settings::Level;
use crate::study::Subject;
use crate::table::{DrillRequest, PuzzleRequest, Table};
use crate::time::Day;

/// The quickest game to learn.
const FIRST_GAME: Game = Game::TRIANGLE_ONE_DECK;
/// Nine digits are still easy to read out.
const LARGEST_RANDOM_SEED: u32 = 999_999_999;

#[derive(Default)]
pub(super) struct Request {
    /// Back is to return to the game before.
    pub new_page: bool,
    /// The picker stays open, and a deal that was never begun gives way to one of the chosen level.
    pub from_picker: bool,
    /// Back or Forward has led here.
    pub by_history: bool,
    /// The game on the table is given up for this one.
    pub gives_up: bool,
    /// This one is no longer given up.
    pub takes_back: bool,
    pub line: Option<LineId>,
    pub day: Option<Day>,
    /// What to look at instead of the player's own game, with a link's moves.
    pub look: Option<(Subject, String)>,
    pub puzzle: PuzzleRequest,
    pub drill: Option<DrillRequest>,
    /// The player's own game is to be reviewed.
    pub review: bool,
    pub to_beat: Option<Result<Score, NotAScore>>,
    /// Why this is not what the link asked for.
    pub fault: Option<LinkFault>,
}

impl Request {
    pub fn new_page() -> Request {
        Request { new_page: true, ..Request::default() }
    }

    pub fn for_puzzle(is_practice: bool) -> Request {
        let puzzle = PuzzleRequest { is_practice, problem: None };
        Request { look: Some((Subject::Puzzle, String::new())), puzzle, ..Request::new_page() }
    }

    /// The deal's puzzle, if that is asked for.
    fn puzzle_of(&self, deal: DealId) -> Option<Puzzle> {
        matches!(self.look, Some((Subject::Puzzle, _))).then(|| puzzles::find(deal))?
    }

    pub fn from_picker() -> Request {
        Request { from_picker: true, ..Request::new_page() }
    }
}

pub(super) struct Opening {
    request: Request,
    stage: Stage,
}

enum Stage {
    /// What the address means depends on the profile.
    Profile(Link),
    Game(DealId),
    /// Trying a level's deals for one that the player has not had. `best` is the one to repeat if there is none.
    NewDeal {
        trying: DealId,
        untried: Vec<DealId>,
        best: Option<Play>,
    },
    Cards {
        play: Play,
        failed: bool,
    },
}

/// An arranged deal or a puzzle whose cards are on their way, or did not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Download {
    pub deal: DealId,
    pub failed: bool,
}

impl App {
    pub fn is_opening(&self) -> bool {
        self.opening.is_some() && !self.download().is_some_and(|download| download.failed)
    }

    pub fn download(&self) -> Option<Download> {
        match &self.opening.as_ref()?.stage {
            Stage::Cards { play, failed } => Some(Download { deal: play.deal, failed: *failed }),
            _ => None,
        }
    }

    pub(super) fn arrive(&mut self, address: &str, line: Option<LineId>) {
        let request = Request { line, by_history: self.table.is_some(), ..Request::default() };
        self.wait(request, Stage::Profile(Link::read(address)), Effect::Load(None));
    }

    pub(super) fn follow(&mut self, link: Link, mut request: Request) {
        let named_game = link.game.clone().map(|game| game.unwrap_or(Game::TRIANGLE));
        match link.deal() {
            Ok(Some(deal)) => {
                let looks = link.moves.is_some() || link.subject != Subject::Position;
                request.look = looks.then(|| (link.subject, link.moves.unwrap_or_default()));
                request.drill = link.drill.map(|after| DrillRequest { after, ..DrillRequest::default() });
                request.puzzle.is_practice = link.is_practice;
                request.to_beat = link.to_beat;
                return self.open(deal, request);
            }
            Ok(None) => {}
            Err(fault) => request.fault = Some(fault),
        }
        match (named_game, self.profile.last_deal()) {
            (Some(game), _) => self.switch(game, request),
            (None, _) if request.fault.is_some() => self.switch(Game::TRIANGLE, request),
            (None, Some(deal)) => self.open(deal, request),
            (None, None) => self.deal_new(FIRST_GAME, request),
        }
    }

    pub(super) fn open_drill(&mut self, DrillId { deal, after }: DrillId, how: DrillRequest) {
        self.open(deal, Request { drill: Some(DrillRequest { after, ..how }), ..Request::new_page() });
    }

    /// From a puzzle or a drill, whose deal is not the one that the player was playing.
    pub(super) fn return_to_own(&mut self) {
        self.follow(Link::read(""), Request::new_page());
    }

    pub(super) fn review(&mut self) {
        match &mut self.opening {
            Some(opening) => opening.request.review = true,
            None => {
                self.dialog = None;
                self.navigation.wants_new_page = self.at_table(|table, _| table.review(true));
            }
        }
    }

    pub(super) fn switch(&mut self, game: Game, request: Request) {
        match self.profile.current(game) {
            Some(deal) => self.open(deal, request),
            None => self.deal_new(game, request),
        }
    }

    pub(super) fn open(&mut self, deal: DealId, request: Request) {
        self.wait(request, Stage::Game(deal), Effect::Load(Some(deal)));
    }

    pub(super) fn deal_new(&mut self, game: Game, request: Request) {
        let (level, on_table) = (self.settings().get::<Level>().difficulty(), self.table.as_ref().map(Table::deal));
        let deals = fair::entries(game).filter(|entry| Some(entry.difficulty) == level);
        let mut untried: Vec<_> =
            deals.map(|entry| DealId { game, name: entry.name }).filter(|&deal| Some(deal) != on_table).collect();
        let trying = self.pick(&mut untried).unwrap_or_else(|| {
            let seed = Seed::new(self.rng.random_range(1..=LARGEST_RANDOM_SEED).into()).unwrap_or(Seed::MIN);
            DealId { game, name: DealName::Seed(seed) }
        });
        self.wait(request, Stage::NewDeal { trying, untried, best: None }, Effect::Load(Some(trying)));
    }

    /// Makes the table follow a choice of level, unless a game is under way on it.
    pub(super) fn deal_at_level(&mut self) {
        let coming = self.opening.as_ref().filter(|opening| opening.request.from_picker).map(|opening| &opening.stage);
        match (coming, &self.table) {
            (Some(&Stage::Game(_)), _) => {}
            (Some(&(Stage::NewDeal { trying: deal, .. } | Stage::Cards { play: Play { deal, .. }, .. })), _) => {
                self.switch(deal.game, Request::from_picker());
            }
            (_, Some(table)) if table.is_free() && !self.is_at_level(table.deal()) => {
                self.deal_new(table.deal().game, Request::from_picker());
            }
            _ => {}
        }
    }

    fn is_at_level(&self, deal: DealId) -> bool {
        fair::difficulty(deal) == self.settings().get::<Level>().difficulty()
    }

    fn pick(&mut self, deals: &mut Vec<DealId>) -> Option<DealId> {
        (!deals.is_empty()).then(|| deals.swap_remove(self.rng.random_range(0..deals.len() as u32) as usize))
    }

    fn wait(&mut self, request: Request, stage: Stage, effect: Effect) {
        self.opening = Some(Opening { request, stage });
        self.effects.push(effect);
    }

    /// `stored` is what is known of the game of `deal`. An answer that nothing waits for is ignored.
    pub(super) fn continue_opening(&mut self, deal: Option<DealId>, stored: Option<Play>) {
        let Some(Opening { request, stage }) = self.opening.take() else { return };
        match (stage, stored) {
            (Stage::Profile(link), _) if deal.is_none() => self.follow(link, request),
            (Stage::Game(wanted), stored) if deal == Some(wanted) => {
                let play = stored.unwrap_or(Play::new(wanted));
                // A daily deal or a friend's challenge was asked for by name, and waits.
                let is_spare = !play.has_moves() && play.days.is_empty() && play.to_beat.value.is_none();
                match request.from_picker && is_spare && !self.is_at_level(wanted) {
                    true => self.deal_new(wanted.game, request),
                    false => self.lay_out(play, request),
                }
            }
            (Stage::NewDeal { trying, .. }, None) if deal == Some(trying) => self.lay_out(Play::new(trying), request),
            (Stage::NewDeal { trying, mut untried, best }, Some(had)) if deal == Some(trying) => {
                let freshness = |play: &Play| (play.win().is_some(), play.played_at());
                let best = best.filter(|best| freshness(best) <= freshness(&had)).unwrap_or(had);
                match self.pick(&mut untried) {
                    Some(trying) => {
                        let stage = Stage::NewDeal { trying, untried, best: Some(best) };
                        self.wait(request, stage, Effect::Load(Some(trying)));
                    }
                    None => self.lay_out(best, request),
                }
            }
            (stage, _) => self.opening = Some(Opening { request, stage }),
        }
    }

    fn lay_out(&mut self, play: Play, request: Request) {
        let deal = play.deal;
        let (start, puzzle) = (play.start(), request.puzzle_of(deal));
        let lacking = if start.is_some() { puzzle.map(|puzzle| puzzle.file()) } else { arranged::file(deal) };
        match (start, lacking) {
            (Some(start), None) => self.put_on_table(play, start, request),
            (_, Some(file)) => {
                self.dialog.take_if(|_| !request.from_picker);
                self.wait(request, Stage::Cards { play, failed: false }, Effect::Download { deal, file });
            }
            // Only another release's data can name such a deal.
            (None, None) => self.deal_new(deal.game, Request { fault: Some(LinkFault::NotArranged(deal)), ..request }),
        }
    }

    pub(super) fn downloaded(&mut self, deal: DealId, file: Option<Vec<u8>>) {
        if self.download().is_some_and(|download| download.deal == deal)
            && let Some(Opening { mut request, stage: Stage::Cards { mut play, .. } }) = self.opening.take()
        {
            let puzzle = request.puzzle_of(deal);
            match puzzle {
                Some(puzzle) => request.puzzle.problem = file.and_then(|file| puzzle.read(&file).ok()),
                None => play.pack = file.and_then(|file| arranged::read_pack(deal, &file).ok()).unwrap_or_default(),
            }
            match play.start().filter(|_| puzzle.is_none() || request.puzzle.problem.is_some()) {
                Some(start) => self.put_on_table(play, start, request),
                None => {
                    self.dialog = None;
                    self.opening = Some(Opening { request, stage: Stage::Cards { play, failed: true } });
                }
            }
        }
    }

    pub(super) fn retry_download(&mut self) {
        if self.download().is_some()
            && let Some(Opening { request, stage: Stage::Cards { play, .. } }) = self.opening.take()
        {
            self.lay_out(play, request);
        }
    }

    pub(super) fn cancel_download(&mut self) {
        if self.download().is_some() {
            self.opening = None;
            if self.table.is_none() {
                self.switch(FIRST_GAME, Request::default());
            }
        }
    }
}
