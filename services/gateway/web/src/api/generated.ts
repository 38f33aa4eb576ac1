// Generated from proto/ by `make generate`. Do not edit.
/** A player who is not connected to their running live game. */
export interface Absence {
  side: number;
  /** From when the opponent may claim the win. A game in real time ends then by itself. */
  claimable_ms: number;
}
export interface AcceptChallengeRequest {
  id?: string;
  /** One of its `times_ms`. */
  start_ms?: number;
}
export interface AcceptClanInvitationRequest {
  id?: string;
}
export interface AcceptCupTimeRequest {
  id?: string;
  pairing_id?: string;
  time_ms?: number;
}
export interface AcceptDuelInviteRequest {
  id?: string;
}
export interface AcceptInviteRequest {
  id?: string;
}
/** What only the player and admins see. */
export interface Account {
  player: Player | null;
  /** False while the player still has the name that the league made up. */
  name_chosen: boolean;
  name_locked: boolean;
  picture_locked: boolean;
  /** The suspension in force, if any. */
  suspension: Suspension | null;
}
export interface AddEntriesRequest {
  id?: string;
  player_ids?: string[];
  lineup_ids?: string[];
  reason?: string;
}
export interface AddEvidenceRequest {
  /** The room's. */
  id?: string;
  file?: Blob | null;
}
export interface AddHeatScreenshotRequest {
  id?: string;
  pairing_id?: string;
  file?: Blob | null;
}
export interface AddOpponentRequest {
  id?: string;
}
export interface AdvanceClockRequest {
  /** 0 only waits for the league to settle. At most ten years. */
  advance_seconds?: number;
}
export interface AdvanceClockResponse {
  now_ms: number;
}
export interface ApprovePayoutsRequest {
  id?: string;
  /** The list's, as the admin saw it. */
  revision?: number;
  /** At most 200. */
  payouts?: ApprovedPayout[];
  reason?: string;
}
export interface ApproveRequestToJoinClanRequest {
  id?: string;
  player_id?: string;
}
export interface ApprovedPayout {
  payout_id: string;
  /** `profile.address`, as the admin saw it. Empty if there was none: the sats are then owed, and wait. */
  address: string;
}
export interface AskToJoinClanRequest {
  id?: string;
}
export interface Attempt {
  id: string;
  game: string;
  week: string;
  player_id: string;
  time_ms: number;
  finished_ms: number;
  /** `best` (its player's time on the board), `beaten` (by a faster one of theirs), `waiting` (for an admin) or `struck`. */
  status: string;
  /** Of a best time, its place. Of a waiting one, the place that it would take. */
  place: number | null;
  points: number;
  /** An admin has looked at it. */
  cleared: boolean;
  /** Why it was struck. */
  reason: string | null;
  blocks: number | null;
  track_uid: string | null;
  author_time_ms: number | null;
}
export interface AwaitedMember {
  id: string;
  since_ms: number;
}
export interface Block {
  season: number;
  /** From 1 in each season. A voided block keeps its height. */
  height: number;
  match_id: string;
  game: string;
  mode: string;
  group: string;
  era: number;
  winner_ids: string[];
  loser_ids: string[];
  /** For each winner. */
  reward_sats: number;
  mined_ms: number;
  /** Null while it stands. `revision` if its match was voided or corrected, `review` if the review voided it. */
  voided_by: string | null;
  /** The review's reason. */
  void_reason: string;
  /** The record's entry that mined it. */
  entry_number: number;
}
export interface BlockfillWeek {
  /** The date of its Monday. */
  id: string;
  starts_ms: number;
  ends_ms: number;
  blocks: number;
  /** It has a run, so its number of blocks stays. */
  fixed: boolean;
}
export interface BoardPlace {
  place: number;
  player_id: string;
  attempt_id: string;
  time_ms: number;
  finished_ms: number;
  /** 0 until the week is closed. */
  points: number;
}
export interface BoardTime {
  /** 0 for a time that is held. */
  place: number;
  seed: number;
  player_id: string;
  attempt_id: string;
  time_ms: number;
  finished_ms: number;
}
export interface CallDirectorRequest {
  id?: string;
  pairing_id?: string;
  number?: number;
  /** For the directors alone. */
  text?: string;
}
export interface CancelTeamMatchRequest {
  id?: string;
}
export interface CancelTournamentRequest {
  id?: string;
  reason?: string;
}
export interface Career {
  player_id: string;
  /** The lifetime count of rated results. */
  block_height: number;
  xp: number;
  club: string | null;
  /** A change of club that is yet to take effect, and when it will. */
  next_club: string | null;
  next_club_ms: number | null;
  /** Whether the profile has the Banner frame. */
  frame: boolean;
  /** Latest first. */
  rewards: RaceReward[];
  /** The latest season that has opened, which the next three fields are about. 0 before the first. */
  season: number;
  race: Racer[];
  blocks: number;
  sats: number;
  /** What keeps the player's games from scoring in the race, if anything does. */
  race_obstacle: Problem | null;
  /** How many race games for a club earn its reward. */
  reward_games: number;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface ChallengeLimits {
  /** How many times a challenge can propose. */
  max_times: number;
  /** How far ahead they can be. */
  ahead_ms: number;
}
export interface ChallengeOutlook {
  /** One for each time that can still be met. With no times, one for now. */
  times: TimeOutlook[];
  /** The players of either side who may not play it rated. A lineup's series is casual if one of them plays. */
  obstacles: Obstacle[];
}
export interface ChallengeSide {
  /** One of the two. */
  player_id: string | null;
  clan_id: string | null;
  /** In a series between clans. */
  lineup_id: string | null;
}
export interface ChangeRaceRequest {
  season?: string;
  story?: string | null;
  /** Each replaces the one in its slot. */
  featured?: FeaturedMatch[];
  /** `halfway` or `finish`. */
  defender_hosts?: string | null;
  reason?: string;
}
export interface ChangeSeasonRequest {
  season?: string;
  name?: string | null;
  starts_ms?: number | null;
  weeks?: number | null;
  mining?: MiningPlan | null;
  reason?: string;
}
export interface ChatChannel {
  /** A game's id, or `stream`. */
  name: string;
  title: string;
  /** The id of `event`, which messages name as their root. It never changes. */
  id: string;
  /** The signed NIP-28 event of kind 40. A client that finds it missing from one of the league's relays sends it there. */
  event: unknown;
  has_polls: boolean;
}
export interface ChatHiding {
  /** Event ids: the 1,000 that were hidden last. */
  message_ids: string[];
  /** Public keys, in hex. */
  author_ids: string[];
}
export interface ChatLimits {
  /** In Unicode code points. It holds for a poll's question too. */
  max_length: number;
  /** The least time between two messages of one author. */
  gap_ms: number;
  max_poll_options: number;
  max_option_length: number;
  longest_poll_ms: number;
}
export interface ChatMutes {
  /** Public keys, in hex. */
  ids: string[];
}
export interface ChatPoll {
  /** The id of its NIP-88 event, which votes name. */
  id: string;
  author_id: string;
  question: string;
  options: ChatPollOption[];
  multiple_choice: boolean;
  /** In real time, which a sandbox does not move, as is `closes_ms`. */
  opened_ms: number;
  closes_ms: number;
  /** How many players' votes counted. Null until the poll has been counted. */
  voters: number | null;
}
export interface ChatPollOption {
  id: string;
  label: string;
  /** Null until the poll has been counted. It never changes after that. */
  votes: number | null;
}
export interface CheckInEntryRequest {
  id?: string;
}
export interface CheckLeagueWalletRequest {
  reason?: string;
}
export interface CheckMyAddressRequest {
}
export interface CheckPotWalletRequest {
  id?: string;
  reason?: string;
}
export interface CheckRelaysRequest {
}
export interface CheckRelaysResponse {
  items: RelayCheck[];
  next_page_token: string;
}
export interface CheckTournamentPlanRequest {
  plan?: TournamentPlan | null;
  /** The tournament that it is to change, if any. */
  id?: string;
}
export interface ChooseClubRequest {
  /** `bitcoinia` or `etheryst`. */
  club?: string;
}
export interface ChooseNostrMessageKindRequest {
  kind?: string;
  /** Required. */
  chosen?: boolean | null;
}
export interface ClaimAdminLinkRequest {
  secret?: string;
}
export interface ClaimMemberLinkRequest {
  secret?: string;
}
export interface ClaimNoShowRequest {
  id?: string;
}
export interface ClaimWinRequest {
  id?: string;
}
export interface Clan {
  /** It never changes, and outlives the clan. */
  id: string;
  name: string;
  /** 2 to 4 capitals or digits. */
  tag: string;
  description: string;
  /** Null once disbanded. */
  owner_id: string | null;
  member_count: number;
  founded_ms: number;
  disbanded_ms: number | null;
  /** Which of `name`, `tag` and `description` only an admin can change. */
  locked: string[];
}
/** An invitation or a request to join that awaits its answer. */
export interface ClanApproach {
  clan_id: string;
  /** Who would join. */
  player_id: string;
  /** `invitation` or `request`. */
  kind: string;
  /** Who sent it. */
  by: string;
  at_ms: number;
}
export interface ClanDetail {
  clan: Clan | null;
  /** The owner, the captains, then the others, each by length of service. */
  members: ClanMember[];
  /** Without those of hidden games. */
  lineups: Lineup[];
  /** Every mode on offer for which it can have a lineup. */
  lineup_modes: LineupMode[];
}
export interface ClanGain {
  clan_id: string;
  hashrate: number;
}
export interface ClanMember {
  player_id: string;
  /** `owner`, `captain` or `member`. */
  role: string;
  joined_ms: number;
}
export interface ClanMembership {
  player_id: string;
  /** Null, as is `role`, for a player who is in no clan. */
  clan: Clan | null;
  role: string | null;
}
export interface ClearTimeRequest {
  id?: string;
  reason?: string;
}
/** The clocks at one instant. */
export interface Clock {
  /** Each side's time at `as_of_ms`. */
  remaining_ms: number[];
  as_of_ms: number;
  /** The side whose time runs down from `as_of_ms`. Null during first moves and after the end. After an outage `as_of_ms` may lie ahead: the clock waits until then, or until its player is back. */
  running_side: number | null;
  /** When the side to move runs out of time, for a first move too. */
  deadline_ms: number | null;
}
export interface CloseRaceRequest {
  season?: string;
  reason?: string;
}
export interface CloseReviewRequest {
  season?: string;
  reason?: string;
}
export interface CloseSignUpRequest {
  id?: string;
  reason?: string;
}
export interface ClubName {
  /** `bitcoinia` or `etheryst`. */
  id: string;
  name: string;
}
export interface ClubPoints {
  /** `bitcoinia` or `etheryst`. */
  id: string;
  points: number;
}
export interface ClubStanding {
  /** `bitcoinia` or `etheryst`. */
  id: string;
  /** Unrounded. */
  points: number;
  /** To one decimal. The two add up to 100. */
  share_percent: number;
}
export interface Conduct {
  player_id: string;
  /** Newest first. */
  false_reports: FalseReport[];
  /** Null unless the player is barred from rated play for them. */
  banned_until_ms: number | null;
  /** Null unless the account is one of several that are linked. It may be the player's own id. */
  main_id: string | null;
  /** All the accounts that are linked to that main one. */
  links: LinkedAccount[];
}
export interface ConfirmPayoutPaidRequest {
  id?: string;
  /** Of one of the payout's `suspects`, or from the wallet's own history. */
  payment_hash?: string;
  /** Not needed for a found payment that `has_receipt`. */
  preimage?: string;
  reason?: string;
}
export interface ConfirmPayoutUnpaidRequest {
  id?: string;
  reason?: string;
}
export interface ConfirmScoreRequest {
  id?: string;
  score?: number[];
}
export interface ConnectLeagueWalletRequest {
  /** As in `ConnectPotWalletRequest`. */
  uri?: string;
  reason?: string;
}
export interface ConnectPotWalletRequest {
  id?: string;
  /** `nostr+walletconnect://…`. It must allow `pay_invoice`, `lookup_invoice`, `get_balance` and `make_invoice`. */
  uri?: string;
  reason?: string;
}
export interface CorrectMatchRequest {
  id?: string;
  /** `1-0`, `0-1` or `1/2-1/2`. */
  result?: string;
  /** For the admins' log. */
  reason?: string;
  /** Shown on the match. */
  decision?: string;
  /** The loser did not play. */
  forfeit?: boolean;
  /** Of a match room: games won by each side, if known. It must fit `result`. */
  score?: number[];
  /** Of a match room: the number of a report that was false. Its side must be the loser. */
  false_report?: number;
  /** Of a game with more than two sides, instead of `result`: each side's place, from 1. */
  places?: number[];
}
export interface CreateChallengeRequest {
  /** `duel`, `series` or `team-match`. */
  format?: string;
  game?: string;
  /** May be left out for a duel (`1v1`) and a team match (`rapid`). */
  mode?: string;
  /** A player for a duel or a 1v1 series, otherwise a clan. */
  to?: string;
  /** Of a series. */
  best_of?: number;
  /** Of a team match. */
  boards?: number;
  rated?: boolean;
  /** A team match that is not rated is a friendly anyway. */
  friendly?: boolean;
  /** The proposed starts. */
  times_ms?: number[];
}
export interface CreateDuelInviteRequest {
  to?: string;
  game?: string;
  /** The caller's. */
  platform?: string;
  crossplay?: boolean;
}
export interface CreateInviteRequest {
  /** Left out for an open challenge, whose link is `/invite/ID`. */
  to?: string;
  game?: string;
  mode?: string;
  rated?: boolean;
  /** A friendly moves no rating at all. */
  friendly?: boolean;
  /** Lists an open challenge in the lobby. */
  posted?: boolean;
}
export interface CreateMemberLinkRequest {
  /** For the admins, to tell links apart. */
  label?: string;
  /** 1 to 10,000; 1 if left out. */
  max_uses?: number | null;
  /** 1 to 365; 7 if left out. */
  days?: number | null;
  reason?: string;
}
export interface CreateMyTopUpRequest {
  /** A tournament's id, or `league` for the league's wallet. */
  pot_id?: string;
  sats?: number;
}
export interface CreateSandboxWalletRequest {
  /** What it holds at first. */
  sats?: number;
}
export interface CreateTopUpRequest {
  /** A tournament's id, or `league` for the league's wallet. */
  pot_id?: string;
  sats?: number;
}
export interface CreateTournamentRequest {
  plan?: TournamentPlan | null;
  reason?: string;
}
export interface CupAppointment {
  pairing_id: string;
  player_ids: string[];
  round: number;
  round_ends_ms: number;
  /** The agreed time, and until there is one the round's last evening. */
  start_ms: number;
  agreed: boolean;
  /** It can no longer be changed. */
  fixed: boolean;
  /** Shown to the two players alone. */
  proposal: CupProposal | null;
}
export interface CupName {
  /** `eu` or `us`. */
  region: string;
  number: number;
}
export interface CupProposal {
  by: string;
  times_ms: number[];
  answer_by_ms: number;
}
export interface CupSchedule {
  appointments: CupAppointment[];
  /** The most that one proposal can hold. */
  max_times: number;
}
export interface CupSeries {
  /** Its id in the offer's `hidden_cups`. */
  game: string;
  game_name: string;
  mode: string;
  /** Its id in the offer's `hidden_regions`. */
  region: string;
  time_zone: string;
  offered: boolean;
  /** The cup that is open for sign-up or being played. */
  tournament_id: string | null;
  /** Between two cups: when the next opens. */
  opens_ms: number | null;
}
export interface DecidePlayerReportRequest {
  id?: string;
  /** `handled`, `dismissed` or `open`. */
  status?: string;
  reason?: string;
}
export interface DeclineChallengeRequest {
  id?: string;
}
export interface DeclineClanInvitationRequest {
  id?: string;
}
export interface DeclineDrawRequest {
  id?: string;
}
export interface DeclineInviteRequest {
  id?: string;
}
export interface DeclineMatchRequest {
  id?: string;
}
export interface DeclineReadyCheckRequest {
  id?: string;
}
export interface DeclineRequestToJoinClanRequest {
  id?: string;
  player_id?: string;
}
export interface DeleteMeRequest {
}
export interface DeleteTournamentRequest {
  id?: string;
  reason?: string;
}
export interface Desk {
  /** Longest wait first. */
  items: DeskItem[];
  deadlines: DeskDeadline[];
  /** The latest, newest first. */
  log: DeskAction[];
}
export interface DeskAction {
  by: string;
  /** What was done, in a sentence. */
  what: string;
  reason: string;
  at_ms: number;
}
/** The next deadline of a game that gameplay holds. */
export interface DeskDeadline {
  pairing_id: string;
  number: number;
  deadline_ms: number;
  awaited_seeds: number[];
}
export interface DeskItem {
  id: string;
  /** `dispute` (in a room), `call` (by a player), `voided` (elsewhere), `refused` (gameplay would not start it), `report` (of a heat or lobby, to confirm), `unreported` or `times` (of a leaderboard, held or changed after its end). */
  kind: string;
  pairing: TournamentPairing | null;
  number: number;
  by: string | null;
  text: string;
  /** Of a dispute, with its statements and evidence. */
  room: Room | null;
  since_ms: number;
  /** False for a party, while another director or an admin could rule. */
  may_rule: boolean;
}
export interface DisbandClanRequest {
  id?: string;
}
export interface DisconnectPotWalletRequest {
  id?: string;
  reason?: string;
}
export interface DismissDeskItemRequest {
  id?: string;
  item_id?: string;
  reason?: string;
}
export interface DismissEntryRequest {
  id?: string;
  entry_id?: string;
  /** Otherwise it is withdrawn, and keeps any prize. */
  disqualify?: boolean;
  reason?: string;
}
export interface DismissFoundPaymentRequest {
  id?: string;
  /** Required. */
  reason?: string;
}
export interface DismissRaceFlagsRequest {
  id?: string;
  reason?: string;
}
export interface DisputeRequest {
  id?: string;
  /** One of the game's `grounds`. */
  grounds?: string;
  text?: string;
}
export interface DoRoomStepRequest {
  id?: string;
  /** `check-in`, `host` (the lobby has been shared in the chat) or `join`. */
  step?: string;
}
/** The answer of an operation that has nothing to report. */
export interface Done {
}
export interface DownloadMusicTrackRequest {
  id?: string;
}
export interface Draw {
  /** The public keys that were published at the close, in ascending order. */
  keys: string[];
  closed_ms: number;
  /** Named from a tip that was fetched after the close. */
  height: number | null;
  block_hash: string | null;
  /** Its 80 bytes, in hex. */
  block_header: string | null;
  /** That height on an outside explorer. */
  explorer_url: string | null;
  drawn_ms: number | null;
  /** The keys in the order drawn. */
  order: string[];
  /** The players of one mixed team, else 1. */
  team_size: number;
  /** SHA-256 of the secret's text, in hex. The secret is null until the end. */
  secret_hash: string;
  secret: string | null;
}
export interface DropCupProposalRequest {
  id?: string;
  pairing_id?: string;
}
export interface DropDuelInviteRequest {
  id?: string;
}
export interface DropRoomProposalRequest {
  id?: string;
}
export interface DropSeasonPlanRequest {
  season?: string;
  reason?: string;
}
export interface DuelCount {
  game: string;
  searching: number;
  looking: number;
}
export interface DuelInvite {
  id: string;
  game: string;
  by: DuelPlayer | null;
  to: DuelPlayer | null;
  /** `pending`, `accepted`, `declined`, `withdrawn` or `lapsed`. */
  status: string;
  created_ms: number;
  expires_ms: number;
  /** The room of which this is a rematch. */
  rematch_of: string | null;
  /** Once it is accepted. */
  ready_check_id: string | null;
  /** Why the league withdrew it, if it did. */
  ended: Problem | null;
}
export interface DuelPlayer {
  player_id: string;
  platform: string;
}
export interface DuelSearch {
  game: string;
  platform: string;
  crossplay: boolean;
  since_ms: number;
  /** It goes before the others, because a ready check failed through no fault of its owner. */
  front: boolean;
}
export interface DuelSetup {
  game: string;
  /** One of the game's platforms. */
  platform: string;
  crossplay: boolean;
  /** Others can invite the player. */
  looking: boolean;
}
export interface EnterChatPollRequest {
  channel?: string;
  /** A signed event of kind 1068, with an `e` tag that names the channel's id, and an `endsAt` tag. */
  event?: unknown;
}
export interface EnterGameRequest {
  id?: string;
  /** From 1. */
  number?: number;
  winner?: number | null;
}
export interface EnterResultRequest {
  id?: string;
  pairing_id?: string;
  number?: number;
  /** The game's, as the director saw them. If it has others by now, the result is refused. */
  seeds?: number[];
  /** For each of them. Equal places are a draw. Empty if nobody won. */
  places?: number[];
  absent?: number[];
  /** Of a series, if known. */
  score?: number[];
  /** Of a drawn third game of Blockli that the league did not referee: each side's race count. */
  race?: number[];
  /** Public. */
  reason?: string;
}
export interface EntryListPreview {
  rows: EntryListRow[];
}
export interface EntryListRow {
  /** As a spreadsheet numbers it. */
  row: number;
  /** What was read. */
  text: string;
  /** `new`, `entered` (already), `duplicate`, `unknown`, `ambiguous`, `refused` or `skipped` (a title or header). */
  verdict: string;
  /** The cause, in a sentence. */
  detail: string;
  /** Whom it would enter. */
  player_id: string | null;
  lineup_id: string | null;
  /** Of an ambiguous row. */
  candidate_ids: string[];
  duplicate_of: number | null;
}
export interface Era {
  /** From 1. */
  number: number;
  starts_ms: number;
  ends_ms: number;
  budget_sats: number;
  shares: EraShare[];
}
export interface EraReward {
  game: string;
  mode: string;
  reward_sats: number;
  /** How many such wins the group's whole share pays for. */
  wins: number;
}
export interface EraShare {
  group: string;
  cap_sats: number;
  mined_sats: number;
  /** Whether what is left pays for no further win in the group. */
  used_up: boolean;
  rewards: EraReward[];
}
/** A file that a side has handed in. Only admins can fetch it. */
export interface Evidence {
  id: string;
  side: number;
  by: string;
  /** `image/png`, `image/jpeg` or `image/webp`. */
  content_type: string;
  size_bytes: number;
  at_ms: number;
}
export interface ExportLedgerRequest {
}
export interface ExportMeRequest {
}
export interface ExportPgnRequest {
  id?: string;
}
export interface ExportResultsCsvRequest {
  id?: string;
}
export interface ExportResultsJsonRequest {
  id?: string;
}
export interface ExportRoomCalendarRequest {
  id?: string;
}
export interface ExportStandingsCsvRequest {
  id?: string;
}
export interface ExportTeamMatchCalendarRequest {
  id?: string;
}
export interface ExportTournamentCalendarRequest {
  id?: string;
}
export interface ExportTournamentPgnRequest {
  id?: string;
  /** Only this round's. One file holds 10,000 games at most. */
  round?: number;
}
export interface ExtendDeadlineRequest {
  id?: string;
  pairing_id?: string;
  number?: number;
  by_ms?: number;
  reason?: string;
}
export interface FalseReport {
  match_id: string;
  /** When an admin first confirmed it. */
  at_ms: number;
  /** Until when it would count towards a ban with later ones. */
  counts_until_ms: number;
}
export interface FeaturedMatch {
  /** `halfway` or `finish`. */
  slot: string;
  /** Two players. In a request, none removes the match. */
  player_ids: string[];
  game: string;
  mode: string;
  at_ms: number;
  /** An https URL, or empty. */
  stream_url: string;
  /** The friendly that the two started around that time. Ignored in requests. */
  match_id: string | null;
}
export interface Finish {
  /** If it counted, also the id of its attempt on the week's board. */
  id: string;
  time_ms: number;
  finished_ms: number;
  /** Why it did not count. Null if it went to the board, where it may still wait for an admin. */
  problem: Problem | null;
}
export interface FollowNostrProfileRequest {
  /** Required. */
  follow?: boolean | null;
}
export interface ForecastFormatsRequest {
  /** Only its game, mode, options, `best_of` and `round_interval_ms` matter. */
  plan?: TournamentPlan | null;
  entries?: number;
}
export interface ForecastFormatsResponse {
  items: FormatForecast[];
  next_page_token: string;
}
export interface FormatForecast {
  format: string;
  /** Why it cannot be played like this. Then the rest is 0. */
  problem: Problem | null;
  /** The mean of the trials, and the most in any of them. */
  rounds: number;
  most_rounds: number;
  /** For each entry, in the trials. A series or a heat is one game. */
  least_games: number;
  games: number;
  most_games: number;
  /** 0 for a leaderboard, which lasts as long as its organiser says. */
  duration_ms: number;
  /** How often the strongest entry wins, from 0 to 1, and how far off that may be, with 95 % confidence. Large fields get few trials and a wide margin. In a Swiss of more than 256 it is not estimated: `trials` is 0, `margin` 1. */
  strongest_wins: number;
  margin: number;
  trials: number;
  /** It is still being worked out, as `problem` says. Asking again gets further. */
  pending: boolean;
}
/** The organiser's choices for a format. What is null in a request takes the league's default. `TournamentFormat.options` names those that a format reads. */
export interface FormatOptions {
  third_place: boolean | null;
  final_reset: boolean | null;
  /** How often everyone meets in a round robin. */
  cycles: number | null;
  /** Of a Swiss. 0 is as many as the field needs. */
  rounds: number | null;
  group_size: number | null;
  group_advance: number | null;
  /** `single-elimination` or `double-elimination`. */
  playoff: string | null;
  heat_size: number | null;
  heat_advance: number | null;
  /** In a Blockli round robin or group: 1 or 2 games a pairing, and whether two count separately. */
  blockli_games: number | null;
  blockli_separate: boolean | null;
  /** After a drawn third game: `race` or `replays`. */
  blockli_decider: string | null;
  lives: number | null;
  chips: number | null;
  /** 2 or 3. */
  streak_limit: number | null;
  /** Of a clones bracket. 0 is the smallest with two copies each. */
  slots: number | null;
  carry_over: boolean | null;
  round_limit: number | null;
}
export interface FoundClanRequest {
  name?: string;
  /** Lower-case letters are made capitals. */
  tag?: string;
  description?: string;
}
/** A payment in a wallet's history that a restored league did not know. */
export interface FoundPayment {
  id: string;
  /** A tournament's id, or `league`. */
  pot_id: string;
  /** The tournament's. Empty among a payout's `suspects`. */
  name: string;
  payment_hash: string;
  msat: number;
  created_ms: number;
  /** `paid`, `under-way` or `failed`, as the wallet says. */
  state: string;
  /** The wallet gave its preimage. */
  has_receipt: boolean;
  /** The winner of the payout that it has been matched with. */
  player_id: string | null;
  dismissed: boolean;
}
/** Whether a wallet holds what it has yet to pay. */
export interface Funding {
  /** `covered`, `short`, `no-wallet`, or `unknown` (the wallet is not `connected` just now). */
  status: string;
  /** What is yet to be paid. */
  due_sats: number;
  /** The margin for routing fees, on top of that. */
  fee_sats: number;
  /** What must be added. 0 when covered. */
  missing_sats: number;
}
export interface Game {
  id: string;
  name: string;
  modes: Mode[];
  /** What the sides are called, first mover first. */
  side_names: string[];
  offered: boolean;
  /** It has no turns and no clocks. Its moves are reports of contacts, and its players send `paddle` frames. */
  real_time: boolean;
  /** It has no queue, and only a player who is looking to play it can be invited by name. */
  by_invite: boolean;
  /** Every match is `casual`, and moves the one ladder that it has, outside all seasons. */
  permanent_ladder: boolean;
  /** Of a game whose engine runs in the client too: the settings with which a match would start now. */
  numbers: unknown;
  /** Of a game that seats from two up to one for each of `side_names`. Its modes' `initial_ms` is the time for a turn. */
  table: TableOffer | null;
}
export interface GameRestart {
  game_number: number;
  side: number;
  /** It took both sides' agreement. */
  agreed: boolean;
  at_ms: number;
}
export interface GameServer {
  id: string;
  name: string;
  issued_ms: number;
  /** Null until its bridge has called. */
  heard_ms: number | null;
  online: boolean;
  /** Its bridge calls, whether or not that reaches the server. */
  bridge_online: boolean;
  current_uid: string;
  track_uids: string[];
}
export interface GameTable {
  id: string;
  game: string;
  mode: string;
  host_id: string;
  /** `open`, `starting`, `started` or `closed`. */
  status: string;
  /** Not the order of play, which the lot decides. */
  seats: TableSeat[];
  /** The even seats play against the odd ones. */
  teams: boolean;
  /** With teams: the host's clan, and the other once one of its members has a seat. */
  clan_ids: string[];
  friendly: boolean;
  posted: boolean;
  /** 0 for none. */
  round_limit: number;
  invited_ids: string[];
  created_ms: number;
  /** When it closes unless it has started. */
  expires_ms: number;
  /** Once it has started. */
  match_id: string | null;
  /** Why the last start was refused, until the seats change. */
  problem: Problem | null;
}
export interface GamerTag {
  /** `steam`, `epic`, `playstation`, `xbox`, `switch`, `ea` or `trackmania`. */
  platform: string;
  /** At most 64 characters. An empty one removes the tag. */
  tag: string;
}
export interface GetAccountRequest {
  id?: string;
}
export interface GetAccountTrustRequest {
  id?: string;
}
export interface GetAttemptRequest {
  id?: string;
}
export interface GetCareerRequest {
  id?: string;
}
export interface GetChallengeLimitsRequest {
}
export interface GetChallengeOutlookRequest {
  id?: string;
}
export interface GetChallengeRequest {
  id?: string;
}
export interface GetChatHidingRequest {
  /** The channel's name. */
  channel?: string;
}
export interface GetChatLimitsRequest {
}
export interface GetChatMutesRequest {
}
export interface GetClanRequest {
  id?: string;
}
export interface GetConductRequest {
  id?: string;
}
export interface GetCupScheduleRequest {
  id?: string;
}
export interface GetDeskEvidenceRequest {
  id?: string;
  evidence_id?: string;
}
export interface GetDeskRequest {
  id?: string;
}
export interface GetDrawRequest {
  id?: string;
}
export interface GetDuelInviteRequest {
  id?: string;
}
export interface GetEvidenceRequest {
  id?: string;
}
export interface GetHeatScreenshotRequest {
  id?: string;
  screenshot_id?: string;
}
export interface GetInviteRequest {
  id?: string;
}
export interface GetLeagueRequest {
}
export interface GetLeagueSetupRequest {
}
export interface GetLeagueWalletRequest {
}
export interface GetLobbiesRequest {
  id?: string;
}
export interface GetLobbyRequest {
}
export interface GetMatchEffectsRequest {
  id?: string;
}
export interface GetMatchRequest {
  id?: string;
}
export interface GetMeRequest {
}
export interface GetMyConductRequest {
}
export interface GetMyDuelsRequest {
}
export interface GetMyOutlookRequest {
  game?: string;
  mode?: string;
  /** Left out for a search or an open challenge. */
  opponent_id?: string;
}
export interface GetMySearchRequest {
}
export interface GetMyTrustRequest {
}
export interface GetMyWinningsRequest {
  page_size?: number;
  page_token?: string;
}
export interface GetNostrMessagingRequest {
}
export interface GetNostrProfileRequest {
}
export interface GetOpponentRequest {
  id?: string;
}
export interface GetPayoutListRequest {
  id?: string;
  /** Reads this page's profiles from the relays first, which can take some seconds. Set it when the page opens, and not on each hint. */
  refresh?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface GetPayoutListResponse {
  list: PayoutList | null;
  items: Payout[];
  next_page_token: string;
}
export interface GetPlayerClanRequest {
  id?: string;
}
export interface GetPlayerRequest {
  id?: string;
}
export interface GetPlayerTrustRequest {
  id?: string;
}
export interface GetPotRequest {
  id?: string;
}
export interface GetPrivateDetailsRequest {
}
export interface GetRaceRequest {
  season?: string;
}
export interface GetRestoreRequest {
}
export interface GetRoomOutlookRequest {
  id?: string;
}
export interface GetRoomRequest {
  id?: string;
}
export interface GetRunRequest {
  id?: string;
}
export interface GetSeasonRequest {
  season?: string;
}
export interface GetTableOutlookRequest {
  id?: string;
}
export interface GetTableRequest {
  id?: string;
}
export interface GetTeamMatchRequest {
  id?: string;
}
export interface GetTeamMatchTermsRequest {
}
export interface GetTmnfDeskRequest {
}
export interface GetTmnfLinkRequest {
}
export interface GetTmnfRequest {
}
export interface GetTopUpRequest {
  id?: string;
}
export interface GetTournamentCatalogueRequest {
}
export interface GetTournamentRequest {
  id?: string;
}
export interface GetTournamentStandingsRequest {
  id?: string;
}
export interface GetTrackRequest {
  uid?: string;
}
/** How held keys repeat, in ticks. */
export interface Handling {
  auto_shift_delay: number;
  /** Between two columns. 0 goes to the wall at once. */
  repeat_interval: number;
  /** Between two rows. 0 goes to the floor at once. */
  soft_drop_interval: number;
}
export interface Hashrate {
  clan_id: string;
  hashrate: number;
  /** From 1. Equal Hashrates share one. */
  position: number;
}
export interface Heat {
  pairing_id: string;
  title: string;
  seeds: number[];
  /** The caller plays in it. */
  mine: boolean;
  /** Of a lobby. */
  map_size: string | null;
  /** Of a lobby, for its players alone. */
  lobby_name: string | null;
  password: string | null;
  /** Null until it starts, and in a directed tournament. It moves on while the tournament is paused. Outside lobbies, a report makes it the time by which the others must report otherwise. */
  report_due_ms: number | null;
  may_report: boolean;
  /** The caller is a director who may enter its result. */
  may_rule: boolean;
  /** Oldest first, one for each player at most. */
  reports: HeatReport[];
}
export interface HeatReport {
  by: string;
  /** For each of the heat's seeds. Shared places run 1, 1, 3. */
  places: number[];
  /** The seeds that did not come. */
  absent: number[];
  /** Null for a caller who may not see it, and once its owner's account is deleted. */
  screenshot: HeatScreenshot | null;
  at_ms: number;
}
export interface HeatScreenshot {
  id: string;
  content_type: string;
  size_bytes: number;
  at_ms: number;
}
export interface HiddenChat {
  author_id: string;
  /** Both are null if the author is hidden as a whole. */
  message_id: string | null;
  channel: string | null;
  admin_id: string;
  reason: string;
  at_ms: number;
}
export interface ImportMembersRequest {
  /** Npubs, hex keys or player names: one a line, or a table with commas, semicolons or tabs. */
  text?: string;
  reason?: string;
}
export interface Invite {
  id: string;
  by: string;
  /** Null for an open challenge that nobody has accepted. */
  to: string | null;
  game: string;
  mode: string;
  rated: boolean;
  friendly: boolean;
  /** Whether the lobby lists it. */
  posted: boolean;
  /** `pending`, `starting`, `accepted`, `declined`, `withdrawn` or `lapsed`. */
  status: string;
  created_ms: number;
  expires_ms: number;
  match_id: string | null;
  /** The match of which this is a rematch. */
  rematch_of: string | null;
  /** Why the league withdrew it, if it did. */
  ended: Problem | null;
  /** False for a challenge to a correspondence game. */
  live: boolean;
  /** Why a pending rated invite would give a casual match now: for an open challenge, if the caller accepted it. */
  casual: Problem | null;
}
export interface InviteToClanRequest {
  id?: string;
  player_id?: string;
}
export interface InviteToTableRequest {
  id?: string;
  player_id?: string;
}
export interface IssueLinkCodeRequest {
}
export interface IssueSeedRequest {
  /** The newest version of the engine that the client has. Without it, the league's. */
  engine?: number;
}
export interface IssueServerKeyRequest {
  /** For admins, to tell the keys apart. */
  name?: string;
  reason?: string;
}
export interface JoinDuelQueueRequest {
  game?: string;
  platform?: string;
  crossplay?: boolean;
}
export interface JoinQueueRequest {
  game?: string;
  /** Live modes of the game. "Either" is all of them, or `["either"]`. */
  modes?: string[];
  rated?: boolean;
}
export interface JoinTableRequest {
  id?: string;
  /** The first that is free, unless given. A bot gives its faction up. */
  faction?: string;
}
export interface KeepTeamMatchRequest {
  id?: string;
}
export interface KeyBinding {
  action: string;
  /** As in a browser's `KeyboardEvent.code`. */
  code: string;
}
export interface KindCount {
  /** A match's kind. */
  kind: string;
  count: number;
}
export interface LadderKind {
  game: string;
  game_name: string;
  mode: string;
  mode_name: string;
  /** Above 1, clan lineups hold the ratings. */
  players_a_side: number;
}
export interface League {
  offer: Offer | null;
  sandbox: boolean;
  /** Whether demo accounts can be stepped into. */
  demo: boolean;
  /** The Nostr relays that the league uses. */
  relays: string[];
  /** The league's address, for links that are shared. */
  public_url: string;
}
export interface LeagueSetup {
  /** Whether an admin has saved the league's name. */
  name_chosen: boolean;
  /** Besides admins, and with the keys that have yet to sign in. */
  members: number;
}
export interface LeagueWallet {
  /** Null while none is connected. */
  wallet: Wallet | null;
  /** Against the unpaid totals of all closed seasons. */
  funding: Funding | null;
  /** Mined in a season whose review is not closed, and so not yet in `funding`. Null while rating does not answer. */
  accruing_sats: number | null;
  paid_sats: number;
}
export interface LeaveClanRequest {
  id?: string;
}
export interface LeaveDuelQueueRequest {
}
export interface LeaveQueueRequest {
}
export interface LeaveTableRequest {
  id?: string;
}
export interface LiftRestrictionRequest {
  id?: string;
  reason?: string;
}
export interface LiftSuspensionRequest {
  id?: string;
  reason?: string;
}
/** A clan's team for one game and mode. */
export interface Lineup {
  /** It holds the Elo, and stays the same whoever plays. */
  id: string;
  game: string;
  game_name: string;
  mode: string;
  players_a_side: number;
  /** Those from whom a captain picks, in the order given. With fewer than `players_a_side` it cannot play. */
  player_ids: string[];
  /** Who may act for it: the clan's owner, then its captains. */
  captain_ids: string[];
  clan_id: string;
  clan_name: string;
  clan_tag: string;
  clan_disbanded: boolean;
}
/** A game and mode that is played by lineups. */
export interface LineupMode {
  game: string;
  game_name: string;
  mode: string;
  players_a_side: number;
  /** With substitutes. */
  max_players: number;
}
export interface LinkAccountsRequest {
  /** The main account. */
  id?: string;
  player_ids?: string[];
  reason?: string;
}
export interface LinkedAccount {
  player_id: string;
  since_ms: number;
}
export interface LinksPreview {
  results: KindCount[];
  /** Matches among them that have no result yet, and are voided once they have. */
  unfinished: number;
}
export interface ListAccountsRequest {
  query?: string;
  /** Only those who have this role. */
  role?: string;
  /** Only those who are suspended. */
  suspended?: boolean;
  page_size?: number;
  page_token?: string;
  /** Only members. */
  member?: boolean;
}
export interface ListAccountsResponse {
  items: Account[];
  next_page_token: string;
}
export interface ListAttemptsResponse {
  items: Attempt[];
  next_page_token: string;
  /** On all pages together. */
  total: number;
}
export interface ListAwaitedMembersRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListAwaitedMembersResponse {
  items: AwaitedMember[];
  next_page_token: string;
}
export interface ListBlockfillWeeksRequest {
}
export interface ListBlockfillWeeksResponse {
  /** This week first. */
  items: BlockfillWeek[];
  next_page_token: string;
  min_blocks: number;
  max_blocks: number;
  max_ticks: number;
  max_inputs: number;
}
export interface ListBlocksRequest {
  season?: string;
  newest_first?: boolean;
  /** Only those that this player won. */
  player_id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListBlocksResponse {
  items: Block[];
  next_page_token: string;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface ListBoardTimesRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListBoardTimesResponse {
  items: BoardTime[];
  next_page_token: string;
  /** `ahead`, `open`, `checking` (the window is over, and there is no result yet), `final` or `called-off`. */
  status: string;
  /** An attempt counts if it is finished from the first and before the second. */
  starts_ms: number;
  ends_ms: number;
  /** The caller's. */
  own: BoardTime | null;
  /** Each player's fastest time that waits for an admin's review. */
  held: BoardTime[];
  /** These times would give another result than the one that stands. */
  differs: boolean;
}
export interface ListChallengesResponse {
  items: ScheduledChallenge[];
  next_page_token: string;
}
export interface ListChatChannelsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListChatChannelsResponse {
  items: ChatChannel[];
  next_page_token: string;
}
export interface ListChatPollsRequest {
  channel?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListChatPollsResponse {
  items: ChatPoll[];
  next_page_token: string;
}
export interface ListClanApproachesRequest {
  /** A clan of which the caller is the owner or a captain. Empty for the caller's own. */
  clan_id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListClanApproachesResponse {
  items: ClanApproach[];
  next_page_token: string;
}
export interface ListClanMembershipsRequest {
  /** At most 200. Each gets an item, in a clan or not. */
  player_ids?: string[];
}
export interface ListClanMembershipsResponse {
  items: ClanMembership[];
  next_page_token: string;
}
export interface ListClansRequest {
  /** At most 200. They come in one page, disbanded clans included. */
  ids?: string[];
  /** Part of a name, ignoring case and look-alikes, or the start of a tag. An exact match comes first. */
  query?: string;
  /** Lists the disbanded clans instead. */
  disbanded?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListClansResponse {
  items: Clan[];
  next_page_token: string;
}
export interface ListCupsRequest {
  /** Also those that admins have switched off. */
  include_hidden?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListCupsResponse {
  items: CupSeries[];
  next_page_token: string;
}
export interface ListDisputesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListDisputesResponse {
  items: QueuedDispute[];
  next_page_token: string;
  total: number;
}
export interface ListDuelCountsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListDuelCountsResponse {
  items: DuelCount[];
  next_page_token: string;
}
export interface ListEntriesRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListEntriesResponse {
  items: TournamentEntry[];
  next_page_token: string;
}
export interface ListFoundPaymentsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListFoundPaymentsResponse {
  items: FoundPayment[];
  next_page_token: string;
}
export interface ListGamesRequest {
  /** Also those that admins have switched off. */
  include_hidden?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListGamesResponse {
  items: Game[];
  next_page_token: string;
}
export interface ListHashratesRequest {
  season?: string;
  /** Only these. */
  clan_ids?: string[];
  page_size?: number;
  page_token?: string;
}
export interface ListHashratesResponse {
  items: Hashrate[];
  next_page_token: string;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface ListHeldPayoutsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListHeldPayoutsResponse {
  items: Payout[];
  next_page_token: string;
}
export interface ListHiddenChatRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListHiddenChatResponse {
  items: HiddenChat[];
  next_page_token: string;
}
export interface ListInvitesResponse {
  items: Invite[];
  next_page_token: string;
}
export interface ListLadderRequest {
  game?: string;
  mode?: string;
  /** `casual` unless given. */
  kind?: string;
  page_size?: number;
  page_token?: string;
  /** Of a rated ladder. The latest that has opened, unless given. */
  season?: number;
  /** Only these players or lineups. */
  holder_ids?: string[];
  /** Begins the page a few places above this player or lineup, if they are on the ladder. */
  around?: string;
}
export interface ListLaddersRequest {
}
export interface ListLaddersResponse {
  items: LadderKind[];
  next_page_token: string;
  /** Lowest first. */
  ranks: Rank[];
  /** The rated results from which a ladder shows a rank. */
  rank_results: number;
}
export interface ListLineupsRequest {
  /** At most 200. Unknown ones are left out. */
  ids?: string[];
}
export interface ListLineupsResponse {
  items: Lineup[];
  next_page_token: string;
}
export interface ListLookingPlayersRequest {
  game?: string;
  /** The viewer's. Without a platform, `can_meet` is null. */
  platform?: string;
  crossplay?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListLookingPlayersResponse {
  items: LookingPlayer[];
  next_page_token: string;
}
export interface ListLookingToPlayRequest {
  game?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListLookingToPlayResponse {
  items: LookingToPlay[];
  next_page_token: string;
  /** Whether the caller is. */
  looking: boolean;
}
export interface ListLootRequest {
  id?: string;
}
export interface ListLootResponse {
  items: Loot[];
  next_page_token: string;
  record_length: number;
}
export interface ListLotsRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListLotsResponse {
  items: TournamentLot[];
  next_page_token: string;
}
export interface ListMatchRatingsRequest {
  id?: string;
}
export interface ListMatchesRequest {
  /** Only this player's. */
  player_id?: string;
  status?: string;
  game?: string;
  page_size?: number;
  page_token?: string;
  /** Only refereed games, or only match rooms. */
  refereed?: boolean | null;
}
export interface ListMatchesResponse {
  items: Match[];
  next_page_token: string;
  /** With `status=playing`: how many there are in all. */
  total: number | null;
}
export interface ListMemberLinksRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMemberLinksResponse {
  items: MemberLink[];
  next_page_token: string;
}
export interface ListMinersRequest {
  season?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListMinersResponse {
  items: Miner[];
  next_page_token: string;
  final: boolean;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface ListMiningPairsRequest {
  season?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListMiningPairsResponse {
  items: MiningPair[];
  next_page_token: string;
}
export interface ListMusicTracksRequest {
  /** Without it, all tracks come in one page. */
  page_size?: number;
  page_token?: string;
}
export interface ListMusicTracksResponse {
  items: MusicTrack[];
  next_page_token: string;
}
export interface ListMyChallengesRequest {
  /** Those that were answered, withdrawn or cancelled or have lapsed, instead of the open ones. */
  ended?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListMyFinishesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyFinishesResponse {
  items: Finish[];
  next_page_token: string;
}
export interface ListMyHeatsRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListMyHeatsResponse {
  items: Heat[];
  next_page_token: string;
}
export interface ListMyInvitesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyMatchesRequest {
  status?: string;
  game?: string;
  page_size?: number;
  page_token?: string;
  /** Only refereed games, or only match rooms. */
  refereed?: boolean | null;
}
export interface ListMyNextMatchesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyNextMatchesResponse {
  items: NextMatch[];
  next_page_token: string;
}
export interface ListMyRunsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyRunsResponse {
  items: Run[];
  next_page_token: string;
}
export interface ListMyTablesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyTeamMatchesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyWaitingGamesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListMyWaitingGamesResponse {
  items: WaitingGame[];
  next_page_token: string;
}
export interface ListNoticesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListNoticesResponse {
  items: Notice[];
  next_page_token: string;
  unread: number;
}
export interface ListOpponentsRequest {
  /** Instead, those who list the caller and are not listed back. */
  waiting?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListOpponentsResponse {
  items: OpponentListing[];
  next_page_token: string;
}
export interface ListPairingsRequest {
  id?: string;
  /** Only this round's, or this entry's. */
  round?: number;
  seed?: number;
  page_size?: number;
  page_token?: string;
}
export interface ListPairingsResponse {
  items: TournamentPairing[];
  next_page_token: string;
}
export interface ListPastWeeksRequest {
  game?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListPastWeeksResponse {
  items: ScoreWeek[];
  next_page_token: string;
  record_length: number;
}
export interface ListPayoutListsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListPayoutListsResponse {
  items: PayoutList[];
  next_page_token: string;
}
export interface ListPlayerRatingsRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
  /** The latest that has opened, unless given. */
  season?: number;
}
export interface ListPlayerReportsRequest {
  /** `open`, `handled` or `dismissed`. Empty means all. */
  status?: string;
  /** Only those about this player. */
  target_id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListPlayerReportsResponse {
  items: PlayerReport[];
  next_page_token: string;
  /** How many reports are open in the whole league. */
  open: number;
}
export interface ListPlayerScoresRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListPlayerScoresResponse {
  items: PlayerScores[];
  next_page_token: string;
}
export interface ListPlayersRequest {
  /** At most 200. They come in one page, deleted players included. */
  ids?: string[];
  /** Part of a name, ignoring case and look-alikes, or a whole public key in hex. */
  query?: string;
  online?: boolean;
  page_size?: number;
  page_token?: string;
  /** Only members of the league. */
  member?: boolean;
}
export interface ListPlayersResponse {
  items: Player[];
  next_page_token: string;
}
export interface ListPostedInvitesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListRaceFlagsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListRaceFlagsResponse {
  items: RaceFlag[];
  next_page_token: string;
}
export interface ListRacersRequest {
  season?: string;
  club?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListRacersResponse {
  items: Racer[];
  next_page_token: string;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface ListRatingChangesResponse {
  items: RatingChange[];
  next_page_token: string;
}
export interface ListRatingHistoryRequest {
  id?: string;
  game?: string;
  mode?: string;
  /** `casual` unless given. */
  kind?: string;
  page_size?: number;
  page_token?: string;
  /** Of a rated ladder. The latest that has opened, unless given. */
  season?: number;
}
export interface ListRatingsResponse {
  items: Rating[];
  next_page_token: string;
  /** The rating of whoever has no result on a ladder. */
  starting_rating: number;
  /** The ratings are as this many entries of the record left them. */
  record_length: number;
  /** The season of the rated ones; 0 before the first. */
  season: number;
}
export interface ListRecordRequest {
  page_size?: number;
  page_token?: string;
  /** Only entries with a higher number, for a reader who has the earlier ones. */
  after?: number;
}
export interface ListRecordResponse {
  items: RecordEntry[];
  next_page_token: string;
}
export interface ListRestrictionsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListRestrictionsResponse {
  items: Restriction[];
  next_page_token: string;
}
export interface ListRoleUsesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListRoleUsesResponse {
  items: RoleUse[];
  next_page_token: string;
}
export interface ListRoomGamesRequest {
  /** Also those that admins have switched off. */
  include_hidden?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListRoomGamesResponse {
  items: RoomGame[];
  next_page_token: string;
}
export interface ListRoomsRequest {
  /** Only those in which this player plays or is a captain. */
  player_id?: string;
  clan_id?: string;
  game?: string;
  /** A room whose result is disputed is among both. */
  ended?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListRoomsResponse {
  items: Room[];
  next_page_token: string;
}
export interface ListRulesRequest {
  /** Without it, all rules come in one page. */
  page_size?: number;
  page_token?: string;
}
export interface ListRulesResponse {
  items: Rule[];
  next_page_token: string;
}
export interface ListScorePointsRequest {
  game?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListScorePointsResponse {
  items: PointsPlace[];
  next_page_token: string;
  /** The caller's place. */
  own: PointsPlace | null;
  record_length: number;
}
export interface ListSeasonPayoutsRequest {
  /** Its number. */
  season?: number;
  page_size?: number;
  page_token?: string;
}
export interface ListSeasonPayoutsResponse {
  items: Winner[];
  next_page_token: string;
}
export interface ListSeasonPointsRequest {
  /** A number, or `current`. */
  season?: string;
  game?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListSeasonPointsResponse {
  items: SeasonPoints[];
  next_page_token: string;
  /** The points are as this many entries of the record left them. */
  record_length: number;
}
export interface ListSeasonsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListSeasonsResponse {
  items: Season[];
  next_page_token: string;
  /** What a new plan begins with. */
  default_mining: MiningPlan | null;
  default_weeks: number;
}
export interface ListSignedNotesRequest {
  /** `head` or `entry-list`. Empty for both. */
  what?: string;
  /** Only this tournament's entry list. */
  tournament_id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListSignedNotesResponse {
  items: SignedNote[];
  next_page_token: string;
  /** In hex. */
  public_key: string;
  npub: string;
}
export interface ListStruckTimesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListStuckPayoutsRequest {
  /** As in `GetPayoutListRequest`. */
  refresh?: boolean;
  page_size?: number;
  page_token?: string;
}
export interface ListStuckPayoutsResponse {
  items: Payout[];
  next_page_token: string;
}
export interface ListTablesRequest {
  game?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListTablesResponse {
  items: GameTable[];
  next_page_token: string;
}
export interface ListTeamCandidatesRequest {
  id?: string;
}
export interface ListTeamCandidatesResponse {
  items: TeamCandidate[];
  next_page_token: string;
}
export interface ListTeamMatchesRequest {
  clan_id?: string;
  /** Only those in which this player is named. */
  player_id?: string;
  ended?: boolean | null;
  page_size?: number;
  page_token?: string;
}
export interface ListTeamMatchesResponse {
  items: TeamMatch[];
  next_page_token: string;
}
export interface ListTmnfWeeksRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListTmnfWeeksResponse {
  items: TmnfWeek[];
  next_page_token: string;
}
export interface ListTournamentNamesRequest {
  ids?: string[];
}
export interface ListTournamentNamesResponse {
  items: TournamentName[];
  next_page_token: string;
}
export interface ListTournamentsRequest {
  /** `upcoming` and `running` come by start, `past` and `draft` newest first. Empty is all, by start. */
  when?: string;
  game?: string;
  /** Only those that this player has entered. */
  player_id?: string;
  /** Only those that the caller organises or directs. */
  mine?: boolean;
  /** Only cups, or none. */
  cups?: boolean | null;
  /** Only those that start in this span. */
  from_ms?: number | null;
  until_ms?: number | null;
  page_size?: number;
  page_token?: string;
  /** Only these, also where their game is not offered. */
  ids?: string[];
}
export interface ListTournamentsResponse {
  items: Tournament[];
  next_page_token: string;
}
export interface ListViewsRequest {
  id?: string;
  page_size?: number;
  page_token?: string;
  /** Begins with the view after so many moves. */
  from_ply?: number;
}
export interface ListViewsResponse {
  items: PastView[];
  next_page_token: string;
}
export interface ListWaitingTimesRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListWeekAttemptsRequest {
  game?: string;
  week?: string;
  player_id?: string;
  page_size?: number;
  page_token?: string;
}
export interface ListWeekBoardRequest {
  game?: string;
  /** The date of a Monday, or `current`. */
  week?: string;
  page_size?: number;
  page_token?: string;
  /** A player. The first page then begins a few places above theirs. */
  around?: string;
}
export interface ListWeekBoardResponse {
  items: BoardPlace[];
  next_page_token: string;
  week: ScoreWeek | null;
  /** The caller's place, and their fastest time that waits for an admin. */
  own: BoardPlace | null;
  own_waiting: Attempt | null;
  record_length: number;
}
export interface ListWeeklyPostsRequest {
  page_size?: number;
  page_token?: string;
}
export interface ListWeeklyPostsResponse {
  items: WeeklyPost[];
  next_page_token: string;
  /** Whether the operator has set a webhook. */
  configured: boolean;
}
export interface Lobbies {
  settings: LobbySetting[];
  lobbies: TournamentLobby[];
  /** How long after the time limit a report is taken. */
  report_ms: number;
}
export interface Lobby {
  online: number;
  queues: QueueCount[];
  /** Longest wait first, at most 50. */
  searches: Search[];
}
export interface LobbySetting {
  name: string;
  value: string;
}
export interface LookingPlayer {
  player_id: string;
  platform: string;
  crossplay: boolean;
  online: boolean;
  /** Whether the viewer's platform can meet theirs. */
  can_meet: boolean | null;
}
export interface LookingToPlay {
  game: string;
  player_id: string;
  looking: boolean;
}
export interface Loot {
  game: string;
  /** Game points, not money. */
  loot_sats: number;
  matches: number;
  /** In the latest season that has opened. */
  season_points: number;
}
export interface Match {
  id: string;
  game: string;
  mode: string;
  /** `casual`, `rated`, `friendly`, `tournament` or `practice`. */
  kind: string;
  /** `playing`, `finished`, `aborted` or `void`. A match room can also be `scheduled`, or `disputed` before any result. */
  status: string;
  /** First mover first. */
  sides: Side[];
  /** The sides' players, in order. */
  players: string[];
  /** For two sides: `1-0`, `0-1` or `1/2-1/2`. */
  result: string | null;
  /** Why it ended: `resignation`, `agreement`, `timeout`, `disconnect`, `no-first-move`, `no-show`, `declined`, `ruling`, one of the game's own reasons, such as `checkmate`, or one of a room's. */
  reason: string | null;
  /** 0 while playing, 1 for the first result, and higher with each ruling. */
  revision: number;
  origin: Origin | null;
  started_ms: number;
  finished_ms: number | null;
  /** In the game's canonical notation; UCI for chess. */
  moves: string[];
  /** The mover's time after each move. */
  move_clocks_ms: number[];
  /** The side to move. */
  turn: number | null;
  initial_ms: number;
  increment_ms: number;
  clock: Clock | null;
  /** The side whose offer of a draw stands. */
  draw_offer: number | null;
  /** Empty in lists. */
  absences: Absence[];
  /** Grows with each stored event of the match. */
  event_number: number;
  /** The position as the caller may see it, in the game's own form; `{"fen"}` for chess. Null in lists. */
  view: unknown;
  /** The side that made each move. Turns need not alternate. */
  move_sides: number[];
  /** Whether it is played in one sitting. If not, `initial_ms` is the time for each move. */
  live: boolean;
  /** The move that can be taken back, if any. */
  takeback: Takeback | null;
  /** The game's chance and settings. Null until the end, except in a game in real time. */
  setup: unknown;
  /** If not, it is played outside the league, has no moves or clocks, and its room has the same id. */
  refereed: boolean;
  /** The loser did not play. */
  forfeit: boolean;
  /** The latest, if there has been one. */
  ruling: Ruling | null;
  /** Of a refereed game whose origin is a tournament. */
  tournament: MatchInTournament | null;
  /** Of a game in real time: play waits for those in `absences`. */
  paused: boolean;
  /** Of a running game at a table: the sides whose players are eliminated or have forfeited, and so are free to go. */
  sides_out: number[];
}
export interface MatchEffects {
  /** The revision that has been applied. 0 means none yet, and then only the next two fields are set. */
  revision: number;
  /** 0 if the match belongs to none. */
  season: number;
  /** Why a match that was asked for as rated is casual. */
  casual: Problem | null;
  block: Block | null;
  /** For a rated win without a block: the first rule that kept it from mining. */
  no_block: Problem | null;
  hashrates: ClanGain[];
  /** What it scored: for one club after a win, for both after a draw. */
  race: ClubPoints[];
  race_doubled: boolean;
  /** Whether the upset cap cut the winner's points. */
  race_capped: boolean;
  /** Why a finished game did not score. Null also while no race is run. */
  no_race: Problem | null;
  /** What each player of a rated free-for-all scored. */
  points: PlayerPoints[];
}
export interface MatchInTournament {
  /** It can be declined until its first move, and an offer of a draw is a vote to end it. */
  survival: boolean;
  /** The first-move limit binds the first mover alone, whose first miss restarts the game. */
  restart_once: boolean;
  /** That miss has happened. */
  restarted: boolean;
  /** The limit on a first move, or on a move by correspondence, stands still, and the clock has no `deadline_ms`. */
  paused: boolean;
  /** An offer of a draw has been declined. */
  vote_refused: boolean;
}
export interface MemberLink {
  id: string;
  label: string;
  /** Empty except when the link is made. */
  secret: string;
  /** `open`, `used_up`, `expired` or `revoked`. */
  status: string;
  max_uses: number;
  /** Who became a member through it, in order. */
  used_by: string[];
  created_by: string;
  created_ms: number;
  expires_ms: number;
}
export interface MemberListLine {
  /** From 1. */
  line: number;
  /** The name or key that was read from it. */
  text: string;
  /** `new`, `awaited` (new, from its first sign-in), `member` (already), `duplicate`, `heading` or `fault`. */
  outcome: string;
  /** For a duplicate or a fault: what is wrong. */
  detail: string;
  /** The account that it names, if there is one. */
  player: Player | null;
}
export interface MemberListReport {
  /** Without the blank ones. */
  lines: MemberListLine[];
}
export interface Miner {
  player_id: string;
  blocks: number;
  sats: number;
  /** From 1. Equal totals share one. */
  position: number;
}
export interface MiningGroup {
  /** `chess`, `rocket-league`, `fc` or `board-games`. */
  id: string;
  /** Ignored in requests. */
  name: string;
  /** Of each era's budget, with at most two decimals. */
  share_percent: number | null;
  /** In a request, a weight of 0 takes its ladder out of the group. */
  weights: MiningWeight[];
}
export interface MiningPair {
  /** The two players. */
  player_ids: string[];
  /** Those mined between them, oldest first. */
  blocks: Block[];
}
/** In a request, what is left out keeps its value, or in a new plan its default. That goes for groups, shares and weights too. */
export interface MiningPlan {
  supply_sats: number | null;
  /** For a win of weight 1 in era 1. */
  reward_sats: number | null;
  era_days: number | null;
  min_moves: number | null;
  /** Blocks a day, for each player and group. */
  daily_limit: number | null;
  /** Blocks a day between two opponents. */
  pair_limit: number | null;
  groups: MiningGroup[];
}
export interface MiningWeight {
  game: string;
  mode: string;
  /** From 0 to 100, with at most two decimals. */
  weight: number;
}
export interface Mode {
  id: string;
  name: string;
  /** Whether it is played in one sitting, and so takes the player's seat. */
  live: boolean;
  /** In a mode that is not live, the time for each move. */
  initial_ms: number;
  increment_ms: number;
}
export interface ModerateClanRequest {
  id?: string;
  name?: string | null;
  tag?: string | null;
  description?: string | null;
  name_locked?: boolean | null;
  tag_locked?: boolean | null;
  description_locked?: boolean | null;
  /** One of its members. The owner so far becomes a captain. */
  owner_id?: string | null;
  reason?: string;
}
export interface ModerateProfileRequest {
  id?: string;
  name?: string | null;
  /** An empty string removes the picture. */
  picture?: string | null;
  name_locked?: boolean | null;
  picture_locked?: boolean | null;
  reason?: string;
}
export interface MusicTrack {
  /** Follows from the file's content. */
  id: string;
  title: string;
  /** Author, licence and style are empty for a file that the operator has not credited. */
  author: string;
  licence: string;
  style: string;
  /** Where the track was published, such as `OpenGameArt.org`. May be empty. */
  source: string;
  duration_ms: number;
}
export interface MyDuels {
  setups: DuelSetup[];
  /** Null when the caller is not searching. A search waits while its owner is in a ready check. */
  search: DuelSearch | null;
  /** The pending ones from and to the caller, newest first, at most 100. */
  invites: DuelInvite[];
  /** The caller's latest, whatever became of it. */
  ready_check: ReadyCheck | null;
  paused_until_ms: number | null;
  /** Why the caller's last search or ready check came to nothing, and when. The next search or check clears it. */
  ended: Problem | null;
  ended_ms: number | null;
}
export interface MySearch {
  /** Null when the caller is not searching. */
  search: Search | null;
  /** From `hint_ms` on: those who search another mode of the game, longest wait first, at most 20. */
  other_modes: Search[];
  hint_ms: number | null;
  /** Why the league ended the caller's last search without a match, if it did. */
  ended: Problem | null;
}
export interface NameTeamRequest {
  id?: string;
  /** At most one a board. */
  player_ids?: string[];
}
export interface NextMatch {
  tournament_id: string;
  tournament_name: string;
  game: string;
  mode: string;
  /** The caller's. */
  seed: number;
  /** Null while other games must end first. */
  pairing: TournamentPairing | null;
  /** The open one. */
  open_game: PairingGame | null;
  opponents: TournamentEntry[];
  paused: boolean;
  cup: boolean;
}
export interface NostrMessageDelivery {
  /** The id of a kind, or `test`. */
  kind: string;
  /** `waiting`, `sent`, `expired`, or `withdrawn` (overtaken by a later notice, or its kind was turned off). */
  status: string;
  /** When it was written. */
  at_ms: number;
  /** Those that took it. */
  relays: string[];
  /** Why the last try failed. */
  problem: string | null;
}
export interface NostrMessageKind {
  /** `invites`, `challenges`, `turns`, `reminders`, `deadlines`, `results`, `rulings`, `clans` or `other`. */
  id: string;
  name: string;
  chosen: boolean;
}
export interface NostrMessaging {
  /** Every kind that can be chosen. All are off at first. */
  kinds: NostrMessageKind[];
  /** The public key from which the league sends. */
  sender_npub: string;
  /** Unset if there was none in the last week. */
  latest: NostrMessageDelivery | null;
}
export interface NostrProfile {
  follow: boolean;
  /** Of the latest look: `checking`, `found`, `none` (the relays have no profile) or `unreachable`. Or `off`. */
  status: string;
  /** In real time. */
  checked_ms: number | null;
  /** Why the profile's name or picture is not in use. Empty if it is, or if the profile has none. */
  name_problem: string;
  picture_problem: string;
}
/** It holds ids and no sentences, so that a page can word it and a deleted name leaves no trace. */
export interface Notice {
  /** Higher for each later notice. */
  number: number;
  /** About an invite: `invite`, `challenge`, `declined`, `lapsed`. About a table: `table-invite`, and to its host `table-full`. About finding a casual 1v1, with the subject `GAME:ID`: `duel-invite`, `duel-rematch`, `duel-ready`. With the subject `pause`: `duel-paused`. About a challenge with proposed times: `fixture-challenge`, `fixture-accepted`, `fixture-declined`, `fixture-unbooked` (gameplay refused the accepted time), `fixture-lapsed`, `fixture-cancelled`. About a match: `started`, `turn`, `reminder`, `deadline` (it ended on time), `result`, `ruling`. About a tournament's game: `game-waiting` (for a player who is in another), `game-begun`, `game-restarted`. About a tournament's game or room: `game-decided` (by a director or the league), `room-director` (it is disputed). About a team match: `team-named`, `team-dropped`, `team-reminder`, `team-cancel-offer`, `team-kept`, `team-cancelled`, `team-locked`, `team-started`, `team-result`, `team-ruling`. About a match room: `room-booked`, `room-moved`, `room-check-in`, `room-host`, `room-join`, `room-claim`, `room-proposal`, `room-report`, `room-reminder` (of a report or claim), `room-dispute`, `room-result`, and `ruling`. About the player's place in a clan: `clan-invitation`, `clan-approved`, `clan-declined`, `clan-removed`, `clan-owner`, `clan-captain`, `clan-demoted`, `clan-replaced` (as owner, by an admin), `clan-disbanded`. About someone else's, to those who lead it: `clan-request`, `clan-invitation-accepted`, `clan-invitation-declined`. About the player's sats: `payout-address` (asking for one), `payout-no-address`, `payout-waiting`, `payout-paid`. To admins, with the subject `LIST:payouts`: `payout-approve`, `payout-stuck`, `payout-doubled`. To them and the organiser, with the subject `POT:pot`: `payout-short`, `payout-league-short`. About an attempt at a score game: `score-cleared`, `score-struck`, `score-restored`. About the player's record, with a subject that begins `fair:`: `fair-false-report`, `fair-cleared`, `fair-ban` (until `due_ms`), `fair-ban-ended`, `fair-linked` (to a main account), `fair-main` (of another), `fair-unlinked`. About another player's list of opponents, with the subject `trust:PLAYER`: `trust-listed`, `trust-mutual`. About an entry in a tournament, up to its draw: `tournament-added`, `tournament-removed`, `tournament-moved`, `tournament-check-in`, `tournament-absent`, `tournament-drawn`, `tournament-reserve`, `tournament-called-off`. From the draw on: `tournament-scheduled`, `tournament-reminder`, `tournament-ready` (to be played outside gameplay), `tournament-withdrawn`, `tournament-disqualified`, `tournament-finished`, `tournament-cancelled`. To a director, with the subject `TOURNAMENT:desk`: `tournament-desk`. About the time of a cup match: `tournament-unagreed`, `tournament-proposal`. To the players of a heat or lobby, with the subject `TOURNAMENT:report`: `tournament-report-due`, `tournament-reported`. */
  kind: string;
  /** The id of that invite, match or clan; `CLAN:PLAYER` for someone else's place in a clan. A later notice about the same subject replaces this one. */
  subject_id: string;
  game: string;
  mode: string;
  /** The other player, if there is one. */
  player_id: string | null;
  /** By when the player must act. */
  due_ms: number | null;
  /** Of a match that has ended: `won`, `lost`, `drawn`, `aborted` or `void`. */
  outcome: string | null;
  at_ms: number;
  read: boolean;
}
/** Why a player may not play rated. */
export interface Obstacle {
  player_id: string;
  problem: Problem | null;
}
/** What admins choose. Whatever is not named as hidden is offered. */
export interface Offer {
  name: string;
  /** Game ids. */
  hidden_games: string[];
  hidden_cups: string[];
  hidden_regions: string[];
  banner_race_hidden: boolean;
  /** Both clubs. */
  clubs: ClubName[];
}
export interface OfferDrawRequest {
  id?: string;
}
export interface OfferRematchRequest {
  /** The match that has ended. */
  id?: string;
}
export interface OfferRoomRematchRequest {
  /** The room that has ended. */
  id?: string;
}
export interface OpenSeasonRequest {
  season?: string;
  reason?: string;
}
export interface OpenTableRequest {
  game?: string;
  mode?: string;
  seats?: number;
  /** Clan against clan. */
  teams?: boolean;
  friendly?: boolean;
  /** Lists it for anyone to join. */
  posted?: boolean;
  /** One of the game's `round_limits`; the first unless given. */
  round_limit?: number | null;
  /** The host's; the first unless given. */
  faction?: string;
}
export interface OpenTournamentRequest {
  id?: string;
  reason?: string;
}
export interface OpponentListing {
  /** The other player. */
  player_id: string;
  /** The caller lists them. */
  listed: boolean;
  /** They list the caller. */
  lists_me: boolean;
}
/** What a server should play. A uid is empty if there is no such track. */
export interface Orders {
  /** The league's clock, on which finishes are dated. */
  now_ms: number;
  track_uid: string;
  /** From then on `next_track_uid` is wanted, even if the league cannot be asked. */
  week_ends_ms: number;
  next_track_uid: string;
}
/** What a match came from. */
export interface Origin {
  /** `queue`, `invite`, `rematch` or `table`; `duel` or `series` for a match room; `team-match` for one of its boards; `tournament` for a game or room of a tournament or cup. */
  kind: string;
  /** The id of the invite, table, ready check, challenge, team match or tournament, or for a rematch the earlier match's. */
  id: string;
}
/** At most one of its problems is set. */
export interface Outlook {
  /** The running season, or 0. */
  season: number;
  /** Why it would be refused. */
  refusal: Problem | null;
  /** Why it would be casual. */
  casual: Problem | null;
  /** Why a win would mine nothing. */
  no_block: Problem | null;
  /** What a win would mine. */
  reward_sats: number;
  /** The moves that a game needs to mine, if they are counted in it. */
  min_moves: number;
}
/** One refereed game or series, or one heat, lobby or board. */
export interface PairingGame {
  /** From 1. */
  number: number;
  /** First mover first. */
  seeds: number[];
  /** `waiting` (for its time, a Start or a busy player), `playing`, `finished` or `called-off`. */
  status: string;
  /** Once gameplay has it. Heats, lobbies and directed games have none. */
  match_id: string | null;
  start_ms: number | null;
  /** For each seed. Empty if nobody won. */
  places: number[];
  /** The seeds that did not appear, or declined. */
  absent: number[];
  score: number[];
  /** It was played in an earlier pairing, and counts here too. */
  carried: boolean;
  /** The director who entered or corrected the result, and what they said. */
  entered_by: string | null;
  decision: string;
  /** That director was a party. */
  own: boolean;
  /** Its match was voided elsewhere, and the result stands here until a director changes it. */
  voided: boolean;
}
export interface PairingSide {
  /** Null while it is not known. */
  seed: number | null;
  /** Then where it will come from: "Winner of Semi-final 1". */
  source: string;
  /** Once the pairing is decided. Equal places are a draw. Null for all if nobody won. */
  place: number | null;
  /** Games won, with halves for draws, or of a single series its score. */
  score: number | null;
}
export interface PastView {
  /** The number of moves played. */
  ply: number;
  view: unknown;
}
export interface PauseTournamentRequest {
  id?: string;
  paused?: boolean;
  reason?: string;
}
export interface PaySandboxTopUpRequest {
  id?: string;
}
/** A payout as its winner and the admins see it. */
export interface Payout {
  id: string;
  list_id: string;
  /** One of the two. */
  tournament_id: string | null;
  season: number | null;
  /** The tournament's or the season's. */
  name: string;
  player_id: string;
  place: number;
  sats: number;
  /** `unapproved`, `approving`, `paying`, `waiting`, `paid`, `withheld` (a linked, suspended or deleted account) or `written-off` (by an admin). */
  status: string;
  /** While `waiting`: for the player: `no-address`; for an admin: `new-address` (added or changed since the approval), `receiver` (unreachable, its limits, or a bad invoice), `failed` (the wallet says so), `unknown` (it may have gone out), `places` (they have changed), `restore` (the league was restored from a backup); for whoever keeps the wallet: `wallet` (none, locked or unreachable), `funds`; for nobody: `relays` (the profile cannot be read, and the league keeps trying). */
  waits_for: string | null;
  /** Why it waits, is withheld or written off, or is still `approving`, in sentences that can be shown as they are. */
  detail: string;
  /** When it came to this status. */
  since_ms: number;
  /** The address in the player's profile, which is the one to name in an approval. */
  profile: ProfileAddress | null;
  /** The only address that it can go to. Null before the approval, and if there was none. */
  approved_address: string | null;
  approved_by: string | null;
  self_approved: boolean;
  paid_ms: number | null;
  /** Of the paid invoice, or else the latest. An admin finds the payment in the wallet by it. */
  payment_hash: string | null;
  /** The receipt. */
  preimage: string | null;
  fee_msat: number;
  /** Of the latest invoice, while unpaid. No other can be fetched before then. */
  invoice_expires_ms: number | null;
  /** A second payment has gone out or may have, and no admin has acknowledged that yet. */
  doubled: boolean;
  /** What the calling admin can do now. Empty for a player. `approve`: with `ApprovePayouts`. The others are for `ResolvePayout`: `retry`: try again, with the same invoice if there is one; `look`: look the payment up again; `renew`: fetch a new invoice, the old one being expired and failed; `settle`: record it as paid, by its preimage; `acknowledge`: clear `doubled`; `write-off`: the league neither pays nor owes it; `reopen`: undo that. `confirm-paid` and `confirm-unpaid` have operations of their own. */
  actions: string[];
  /** It is the calling admin's own, and another admin must approve it. */
  needs_other_admin: boolean;
  /** Only for admins, after a restore: why it cannot be paid until it is known that it has not been. `paused`, `reading` (the wallet's history), `under-way` (a payment that may be this one), `found` (such a payment, or an unexplained one) or `no-history`. */
  hold: string | null;
  hold_detail: string;
  /** While it is held: the first 20 found payments that may be its own. */
  suspects: FoundPayment[];
  /** An admin should look at it: it is `doubled`, or waits for anything but `no-address` and `relays`. */
  needs_admin: boolean;
}
export interface PayoutList {
  id: string;
  /** One of the two. */
  tournament_id: string | null;
  season: number | null;
  name: string;
  /** As in `Pot`. */
  status: string;
  /** Of the final places. A season's is 1. */
  revision: number;
  /** Without what is withheld. */
  total_sats: number;
  paid_sats: number;
  /** What stays in a pot. */
  remainder_sats: number;
  /** How many payouts there are, without those written off, and how many of them are in each state. */
  payouts: number;
  unapproved: number;
  waiting: number;
  paid: number;
  /** The pot's or the league's. Null while none is connected. */
  wallet: Wallet | null;
  funding: Funding | null;
  may_withdraw: boolean;
  /** When these places or totals came. */
  listed_ms: number;
}
export interface PlacePrize {
  place: number;
  sats: number;
  /** Null for a fixed prize. */
  share_percent: number | null;
}
export interface PlanCheck {
  problems: PlanProblem[];
  /** With its defaults filled in, if nothing is wrong. */
  plan: TournamentPlan | null;
}
export interface PlanProblem {
  /** Such as `starts_at` or `options.group_advance`. */
  field: string;
  problem: Problem | null;
}
export interface PlanSeasonRequest {
  name?: string;
  starts_ms?: number | null;
  weeks?: number | null;
  mining?: MiningPlan | null;
  reason?: string;
}
export interface Platform {
  /** `pc`, `playstation`, `xbox` or `switch`. */
  id: string;
  name: string;
  /** If not, it pairs only with itself. */
  crossplay: boolean;
}
export interface PlayMoveRequest {
  id?: string;
  /** The number of moves played before this one. Required. */
  ply?: number | null;
  move?: string;
  /** The match's `event_number` as last seen. The move is refused if the position has changed since. */
  seen_event?: number | null;
}
export interface PlayMoveResponse {
  /** The move as it is stored. */
  move: string;
  event_number: number;
}
export interface Player {
  /** The Nostr public key, in hex. */
  id: string;
  /** "Deleted player" after deletion. */
  name: string;
  /** An https URL. */
  picture: string | null;
  /** Of `admin` and `organiser`. */
  roles: string[];
  joined_ms: number;
  deleted: boolean;
  online: boolean;
  /** A member of the league: an admin, or someone whom an admin has named. */
  member: boolean;
  /** Whether the player has a finished match in the league. Games against bots do not count. */
  has_result: boolean;
}
export interface PlayerPoints {
  player_id: string;
  points: number;
}
export interface PlayerReport {
  id: string;
  reporter_id: string;
  target_id: string;
  category: string;
  note: string;
  match_id: string;
  message_id: string;
  quote: string;
  /** 0 before the first season. */
  season: number;
  at_ms: number;
  /** `open`, `handled` or `dismissed`. */
  status: string;
  /** Whether it lowers its target's rank at present. */
  affects_trust: boolean;
  decided_by: string | null;
  decided_ms: number | null;
  decision_reason: string;
}
export interface PlayerReportReceipt {
  id: string;
  /** Whether it is one of the reporter's reports of this season that can affect trust. */
  within_allowance: boolean;
}
export interface PlayerScores {
  game: string;
  /** Unset without points. */
  ladder: PointsPlace | null;
  /** Their best times of the last 5 weeks in which they had one, newest first. */
  bests: Attempt[];
}
export interface PlayerTrust {
  trusted: boolean;
}
export interface PointsPlace {
  /** Equal points share it. */
  place: number;
  player_id: string;
  points: number;
  /** The weeks in which they earned points, and those that they won. */
  weeks: number;
  wins: number;
}
export interface PostHeartbeatRequest {
  /** False while the bridge cannot reach its server. The list of tracks then stays as it was. */
  connected?: boolean;
  tracks?: Track[];
  current_uid?: string;
  /** The server is not in time attack. */
  other_mode?: boolean;
}
export interface PostServerReportRequest {
  finishes?: PostedFinish[];
  lines?: PostedLine[];
}
export interface PostedFinish {
  /** Made by the sender: 16 to 64 characters, never used for another finish by any server. */
  id: string;
  login: string;
  track_uid: string;
  /** 0 means retired. */
  time_ms: number;
  /** When it was driven, on the league's clock. Null means now. */
  finished_ms: number | null;
  /** The server was not in time attack. */
  other_mode: boolean;
}
export interface PostedLine {
  login: string;
  text: string;
}
export interface Pot {
  tournament_id: string;
  set_sats: number;
  paid_sats: number;
  /** The pot to display: `set_sats` minus `paid_sats`. */
  pot_sats: number;
  prizes: PlacePrize[];
  funding: Funding | null;
  /** `open` (no final places yet), `unapproved`, `paying`, `paid` (nothing is left to pay) or `cancelled`. */
  status: string;
  /** From the final places, best first. Whoever may not win a prize is left out. */
  winners: Winner[];
  /** With final places: what nobody wins, and so stays in the pot. */
  remainder_sats: number;
  /** The caller is its organiser or an admin. */
  may_manage: boolean;
  /** Only for them, and null while none is connected. */
  wallet: Wallet | null;
  takes_top_ups: boolean;
}
export interface PressReadyRequest {
  id?: string;
}
export interface PreviewEntryListRequest {
  id?: string;
  file?: Blob | null;
}
export interface PreviewLinksRequest {
  /** The main account. */
  id?: string;
  player_ids?: string[];
  reason?: string;
}
export interface PreviewMemberListRequest {
  /** As in `ImportMembersRequest`. */
  text?: string;
  reason?: string;
}
export interface PreviewSeasonRequest {
  /** Left out for a new plan. */
  season?: string;
  starts_ms?: number | null;
  weeks?: number | null;
  mining?: MiningPlan | null;
  reason?: string;
}
export interface PreviewVoidResultsRequest {
  id?: string;
  /** Results of matches that ended at this time or later. */
  since_ms?: number;
  reason?: string;
}
export interface PreviewedResult {
  match_id: string;
  game: string;
  mode: string;
  kind: string;
  /** For the player: `won`, `lost` or `drawn`. */
  outcome: string;
  opponent_ids: string[];
  finished_ms: number;
}
export interface PrivateDetails {
  gamer_tags: GamerTag[];
  lightning_address: string | null;
  lightning_changed_ms: number | null;
  /** The `lud16` of the player's Nostr profile. The address follows it unless the player has entered another, or none. */
  nostr_lightning_address: string | null;
}
/** Up to 8 places, from the first. With no pot there are no prizes. */
export interface PrizeTable {
  /** With fixed prizes, their sum. */
  pot_sats: number;
  /** One of the two. */
  shares_percent: number[];
  fixed_sats: number[];
}
export interface PrizeVetting {
  /** Whoever is not named may win prizes. */
  obstacles: Obstacle[];
}
/** A refusal, as in RFC 9457. */
export interface Problem {
  /** The HTTP status. */
  status: number;
  title: string;
  /** The cause, and what to do next. */
  detail: string;
  /** The id of the rule that refused, if one did. */
  rule: string | null;
  /** When a passing refusal ends. */
  until_ms: number | null;
}
/** What the league last read in a player's Nostr profile. */
export interface ProfileAddress {
  /** `found`, `none`, or `unknown` (no relay has told yet). */
  status: string;
  address: string | null;
  read_ms: number | null;
  /** When the league first read this address in place of another. Null if it has known no other. */
  changed_ms: number | null;
}
export interface ProposeCupTimesRequest {
  id?: string;
  pairing_id?: string;
  times_ms?: number[];
}
export interface ProposeInRoomRequest {
  id?: string;
  /** `move` or `cancel`; in a survival format `end`, which gives both sides the same place. */
  kind?: string;
  start_ms?: number | null;
}
export interface QueueCount {
  game: string;
  mode: string;
  searching: number;
  /** How many of them a casual search could meet, and a rated one. While no season runs, both are all of them. */
  for_casual: number;
  for_rated: number;
}
export interface QueuedDispute {
  room: Room | null;
  /** The caller is a party to it. */
  own: boolean;
  /** False for a party, while the league has an admin who is none. */
  may_rule: boolean;
}
export interface Race {
  season: number;
  /** `none`, `planned`, `running`, `closing` (its last games are being counted) or `closed`. */
  status: string;
  games: number;
  /** Both, Bitcoinia first. */
  clubs: ClubStanding[];
  /** Null when they are level. */
  leader: string | null;
  /** Set once the race has closed, unless it is level. */
  winner: string | null;
  /** While it runs: from 1. */
  week: number;
  /** Whether this is Banner Week. */
  doubled: boolean;
  halfway_week: number;
  double_week: number;
  last_week: number;
  /** The season's end, or the moment that an admin marked. */
  closes_ms: number;
  /** What was scored in each week so far. */
  weeks: RaceStanding[];
  /** From the halfway week on: the standing when it began. */
  halfway: RaceStanding | null;
  /** The story chapter. Before the halfway week, only admins get it. */
  story: string;
  featured: FeaturedMatch[];
  /** In a pair's second season: the winner of the first, if it had one. */
  defender: string | null;
  /** The defender's choice: `halfway` or `finish`. */
  defender_hosts: string | null;
  pair: RacePair | null;
  /** The answer is as this many entries of the record left it. */
  record_length: number;
}
export interface RaceFlag {
  player_id: string;
  flagged_ms: number;
  /** The losses that raised it, oldest first. */
  match_ids: string[];
}
/** The two seasons that are raced together. */
export interface RacePair {
  first_season: number;
  /** The winner of each season whose race has closed; empty for a level one. */
  season_winners: string[];
  /** Both seasons' points together. */
  total: RaceStanding | null;
  /** Once both races have closed: one club, or both after an exact tie. */
  winners: string[];
}
/** What a season's race gave a player. */
export interface RaceReward {
  season: number;
  club: string;
  games: number;
  xp: number;
  /** The club won, so the player has that season's badge. */
  badge: boolean;
}
export interface RaceStanding {
  games: number;
  /** Both, Bitcoinia first. */
  clubs: ClubStanding[];
  /** Null when they are level. */
  leader: string | null;
}
/** A player's race games for one club. */
export interface Racer {
  player_id: string;
  club: string;
  games: number;
  points: number;
}
export interface Rank {
  /** Such as `Gold`. */
  name: string;
  /** 1 to 3. */
  tier: number;
  /** The rating at which it begins. */
  from_rating: number;
}
export interface Rating {
  /** Empty on a ladder of lineups. */
  player_id: string;
  game: string;
  mode: string;
  /** `casual` or `rated`. */
  kind: string;
  rating: number;
  results: number;
  wins: number;
  draws: number;
  losses: number;
  /** The place on the ladder, from 1. Equal ratings share one. */
  position: number;
  /** Whether the next result still counts with the higher K. */
  provisional: boolean;
  lineup_id: string | null;
  /** 0 on a casual ladder. */
  season: number;
  /** Null on a casual ladder, and until there are enough results. */
  rank: Rank | null;
}
export interface RatingChange {
  /** Empty on a ladder of lineups. */
  player_id: string;
  match_id: string;
  revision: number;
  before: number;
  after: number;
  at_ms: number;
  /** It takes back the effect of an earlier revision. */
  reversal: boolean;
  /** The record's entry that caused it. */
  entry_number: number;
  lineup_id: string | null;
  /** `casual` or `rated`. */
  kind: string;
}
export interface ReadNoticesRequest {
  /** Those up to this number. 0 means all. */
  up_to?: number;
  /** Only the one about this invite or match. */
  subject_id?: string;
}
export interface ReadyCheck {
  id: string;
  game: string;
  players: DuelPlayer[];
  ready_ids: string[];
  /** `search`, `invite` or `rematch`. */
  origin: string;
  /** `open`, `starting`, `started` or `off`. */
  status: string;
  created_ms: number;
  deadline_ms: number;
  /** Once it has started. */
  room_id: string | null;
  /** Why it is off, as the caller is told. */
  ended: Problem | null;
}
export interface RecordEntry {
  /** From 1, without gaps. */
  number: number;
  /** Canonical JSON, exactly as it was hashed. */
  body: string;
  previous_hash: string;
  /** SHA-256, in hex, of `previous_hash` followed by `body`, in UTF-8. */
  hash: string;
}
export interface RelayCheck {
  url: string;
  answers: boolean;
  /** Why not. */
  problem: string;
}
export interface RemoveAwaitedMemberRequest {
  id?: string;
  reason?: string;
}
export interface RemoveEntryRequest {
  id?: string;
  entry_id?: string;
  reason?: string;
}
export interface RemoveFromClanRequest {
  id?: string;
  player_id?: string;
}
export interface RemoveGameRequest {
  id?: string;
  number?: number;
}
export interface RemoveOpponentRequest {
  id?: string;
}
/** One reply for each finish and each line, in the order posted. */
export interface Replies {
  now_ms: number;
  finishes: Reply[];
  lines: Reply[];
}
export interface Reply {
  /** The finish counts, or the line's login is linked. */
  accepted: boolean;
  /** What to tell the driver privately, as plain text. Empty for nothing. */
  text: string;
}
export interface ReportHeatRequest {
  id?: string;
  pairing_id?: string;
  /** The heat's, as the player saw them. */
  seeds?: number[];
  /** For each of them. Allies share a place. That of an absent entry is ignored. */
  places?: number[];
  absent?: number[];
  screenshot_id?: string;
}
export interface ReportPlayerRequest {
  id?: string;
  /** `cheating`, `abuse`, `spam`, `profile` or `other`. */
  category?: string;
  /** What happened. Required for `other`. */
  note?: string;
  /** The match that it is about, if any. */
  match_id?: string;
  /** The public chat message that it is about, if any. */
  message_id?: string;
  /** That message's text, as the reporter saw it. */
  quote?: string;
}
export interface ReportScoreRequest {
  id?: string;
  /** Games won by each side: `[1, 0]` or `[0, 1]` in a match of one game. */
  score?: number[];
}
export interface ResendWeeklyPostRequest {
  season?: string;
  week?: number;
  reason?: string;
}
export interface ResignRequest {
  id?: string;
}
export interface ResolvePayoutRequest {
  id?: string;
  /** `retry`, `look`, `renew`, `settle`, `acknowledge`, `write-off` or `reopen`. */
  action?: string;
  /** For `settle`: 64 hex digits, from the wallet's own history. */
  preimage?: string;
  /** For `write-off`. The winner sees it. */
  reason?: string;
}
export interface RestartGameRequest {
  id?: string;
  /** The game that is being played, from 1. */
  game_number?: number;
  /** 1 for that game's first restart. */
  restart_number?: number;
  /** The disconnect came within `restart_within_ms` of the game's start. */
  early?: boolean;
}
export interface Restore {
  /** `none` (the league was never restored), `paused` (nothing is paid), `reconciling` (a payout is held, or a payment unexplained) or `reconciled`. */
  status: string;
  backup_ms: number;
  restored_ms: number;
  resumed_ms: number | null;
  resumed_by: string | null;
  held_payouts: number;
  unexplained_payments: number;
  /** At most 200, those with a problem first. */
  wallets: WalletHistory[];
}
export interface RestoreTimeRequest {
  id?: string;
  reason?: string;
  /** Also every other struck time of its player in that game and week. */
  whole_week?: boolean;
}
export interface RestrictPlayerRequest {
  id?: string;
  /** The player sees it. */
  reason?: string;
}
export interface Restriction {
  player_id: string;
  reason: string;
  at_ms: number;
}
export interface ResultsPreview {
  /** Newest first. */
  items: PreviewedResult[];
  counts: KindCount[];
  /** The earlier results since that time, which are beyond the limit of one action and left for the next. */
  beyond_limit: number;
  /** Stands for exactly these results. */
  digest: string;
  /** How many of them the caller is a party to. */
  own: number;
  /** False for a party, while the league has an admin who is none. */
  may_rule: boolean;
}
export interface ResumePayoutsRequest {
  /** Must be true: the league from which the backup was taken will never run again. */
  old_league_stopped?: boolean;
  reason?: string;
}
export interface RevokeMemberLinkRequest {
  id?: string;
  reason?: string;
}
export interface RevokeServerKeyRequest {
  id?: string;
  reason?: string;
}
export interface RoleUse {
  player_id: string;
  role: string;
  /** The operation's name, such as `SuspendPlayer`. */
  action: string;
  /** The id of the player or match that it was about, if any. */
  target_id: string;
  reason: string;
  at_ms: number;
}
export interface Room {
  id: string;
  /** `duel`, a casual 1v1 of one game, or `series`. */
  format: string;
  game: string;
  mode: string;
  /** `casual`, `rated`, `friendly` or `tournament`. Until the match has begun, the kind that was asked for. */
  kind: string;
  /** Why a match that was to be rated is casual. */
  casual: Problem | null;
  best_of: number;
  /** The challenger first. */
  sides: RoomSide[];
  origin: Origin | null;
  /** `scheduled`, `check-in`, `host`, `join`, `play`, `answer`, `admins` or `ended`. */
  stage: string;
  /** The sides that are waited for. */
  awaited: number[];
  /** What the countdown runs to: while scheduled the opening of check-in, otherwise the claim's or the stage's deadline. Once a step's has passed, the other side can claim a no-show. */
  deadline_ms: number | null;
  /** When a match that has no result by then is void, or goes to the admins. */
  expires_ms: number | null;
  /** The agreed time, if there is one. */
  start_ms: number | null;
  host: number;
  /** The side that has claimed a no-show, while that is unanswered or with the admins. */
  claimed_by: number | null;
  /** The winner of each game that has been entered. */
  game_winners: number[];
  /** Games won by each side: the final score, else the last report's, else that of the games entered. Empty if the match ended without one. */
  score: number[];
  provisional: boolean;
  reports: ScoreReport[];
  proposal: RoomProposal | null;
  restarts: GameRestart[];
  /** Set while the admins have it, which may be after the end. */
  dispute: RoomDispute | null;
  statements: Statement[];
  /** Admins get all, a side its own, and others none. */
  evidence: Evidence[];
  /** As in `Match`. */
  status: string;
  winner: number | null;
  /** `agreement`, `unanswered`, `no-show`, `unreported`, `cancelled`, `declined` or `ruling`. */
  reason: string | null;
  forfeit: boolean;
  revision: number;
  finished_ms: number | null;
  ruling: Ruling | null;
  rematch_until_ms: number | null;
  dispute_until_ms: number | null;
  terms: RoomTerms | null;
  /** Oldest first. Empty in lists. */
  log: RoomLogEntry[];
  /** The caller's side, as a player or captain. */
  my_side: number | null;
  /** What the caller can do now, of `check-in`, `host`, `join`, `claim`, `roster`, `game`, `report`, `confirm`, `move`, `cancel`, `restart`, `decline`, `end`, `dispute` and `evidence`. `claim` is listed ahead of time, and works from `deadline_ms`. */
  actions: string[];
  opened_ms: number;
  /** Its tournament holds its deadlines, and so it shows none. */
  paused: boolean;
}
export interface RoomDispute {
  /** `objection`, `contest` (of a no-show claim), `problem` (before any report), `result` (after the end), `unanswered` or `unreported`. */
  cause: string;
  since_ms: number;
}
export interface RoomGame {
  id: string;
  name: string;
  modes: RoomMode[];
  /** The lengths that a series can have. */
  best_of: number[];
  platforms: Platform[];
  /** What the host shares in the chat, such as "your EA ID". */
  host_shares: string;
  /** What the host sets in the game's lobby, one setting each. */
  lobby_settings: string[];
  /** Within this time of a game's start, a disconnect allows one restart. Null in a game without restarts. */
  restart_within_ms: number | null;
  /** The grounds of a dispute. */
  grounds: string[];
  offered: boolean;
}
export interface RoomLogEntry {
  /** `opened`, `check-in`, `host`, `join`, `claim`, `roster`, `game`, `game-removed`, `report`, `confirm`, `proposed-move`, `proposed-cancel`, `proposed-restart`, `proposed-end`, `proposal-dropped`, `moved`, `restart`, `dispute`, `decline`, `to-admins`, `ended` or `ruling`. */
  what: string;
  /** Null where the league itself, or an admin, acted. */
  side: number | null;
  by: string | null;
  at_ms: number;
}
export interface RoomMode {
  /** Such as `2v2`. */
  id: string;
  players_a_side: number;
}
export interface RoomOutlook {
  /** Why it would be casual whoever plays, if it began now. */
  casual: Problem | null;
  /** Those on either roster, and in the caller's lineup, who may not play it rated. */
  obstacles: Obstacle[];
}
export interface RoomProposal {
  /** `move`, `cancel`, `restart` or `end`. */
  kind: string;
  side: number;
  /** Of a move. */
  start_ms: number | null;
  /** Of a restart: the game, and how many restarts of it this would make. */
  game_number: number;
  restart_number: number;
}
export interface RoomSide {
  /** The roster now. Once it has ended, all who played. */
  player_ids: string[];
  /** Who acts for the side. */
  captain_ids: string[];
  lineup_id: string | null;
  clan_id: string | null;
  /** Those from whom the roster is picked. */
  lineup_player_ids: string[];
  /** In a casual 1v1 that was found by search or invite. */
  platform: string | null;
  checked_in: boolean;
}
/** The deadlines and choices with which a room was opened. */
export interface RoomTerms {
  claim_ms: number;
  answer_ms: number;
  /** What silence leads to. `unreported` is `void` or `admins`; `unanswered` is `confirm` or `admins`; a `missed_check_in` is a `forfeit` at once, or allows a `claim`. */
  unreported: string;
  unanswered: string;
  missed_check_in: string;
  /** An objection to a score needs a file of evidence first. */
  evidence_required: boolean;
  /** How far ahead the match can be moved. */
  move_ahead_ms: number;
  max_evidence_files: number;
  max_evidence_bytes: number;
  /** It is of a survival format, so it can be declined, and ended by both sides' vote. */
  survival: boolean;
}
/** A rule as it is in force. */
export interface Rule {
  /** Its anchor on the Rules page, and the `rule` of the refusals that it causes. */
  id: string;
  text: string;
  /** The heading under which the Rules page shows it. */
  section: string;
  /** The settings named in the text, by their name in the settings file. */
  settings: unknown;
}
/** An admin's decision on a match. */
export interface Ruling {
  /** Null where the league voided a match between linked accounts. */
  by: string | null;
  /** What the admin has said about it in public. */
  decision: string;
  /** The admin was a party, and the league had no other who was none. */
  own: boolean;
  at_ms: number;
  /** It is the decision of the match's tournament: its director's, or with no `by` the league's. */
  of_tournament: boolean;
}
export interface Run {
  /** Also the id of its attempt on the week's board. */
  id: string;
  player_id: string;
  /** `pending`, `verified` or `rejected`. */
  status: string;
  /** Why it was rejected. */
  problem: Problem | null;
  week: string;
  submitted_ms: number;
  /** The time claimed, in ticks of 1/60 s and in milliseconds. */
  ticks: number;
  time_ms: number;
  engine: number;
  seed: string;
  blocks: number;
  handling: Handling | null;
  keys: KeyBinding[];
  /** Empty in lists, in the answer to a submission, and once it is rejected. */
  inputs: string;
}
export interface SandboxWallet {
  uri: string;
  /** In this sandbox, any name at this domain is a Lightning address that can be paid. */
  address_domain: string;
}
export interface ScheduledChallenge {
  id: string;
  /** `duel`, `series` or `team-match`. */
  format: string;
  game: string;
  mode: string;
  /** `casual`, `rated` or `friendly`, as it was asked for. */
  kind: string;
  /** 0 in a team match. */
  best_of: number;
  /** 0 except in a team match. */
  boards: number;
  /** The challenger first. */
  sides: ChallengeSide[];
  /** The player who sent it. */
  by: string;
  /** Earliest first. */
  times_ms: number[];
  /** A time can be accepted until this long before it. */
  lead_ms: number;
  /** `pending`, `booking`, `accepted`, `declined`, `withdrawn`, `lapsed` or `cancelled` (by the league). */
  status: string;
  created_ms: number;
  /** When it lapses, unless it is answered. */
  expires_ms: number;
  /** The time that was accepted. */
  start_ms: number | null;
  /** Who accepted, declined or withdrew it. */
  answered_by: string | null;
  /** The room or team match, once it is booked. */
  match_id: string | null;
  /** Why it was cancelled; or while it is pending, why the last acceptance could not be booked. */
  problem: Problem | null;
  /** The caller's side, 0 or 1. Null in a download of a player's data. */
  my_side: number | null;
  /** What the caller can do now, of `accept`, `decline` and `withdraw`. */
  actions: string[];
}
/** A score that a side has sent in. */
export interface ScoreReport {
  /** From 1, in the order of sending. */
  number: number;
  side: number;
  by: string;
  /** Games won by each side. */
  score: number[];
  at_ms: number;
  /** It is its side's latest, and the other side can accept it. */
  standing: boolean;
  ruled_false: boolean;
}
export interface ScoreWeek {
  game: string;
  /** The date of its Monday. */
  id: string;
  starts_ms: number;
  ends_ms: number;
  /** It is over, and its points are given. */
  closed: boolean;
  /** Those on its board, and those with a time that waits for an admin. */
  players: number;
  waiting: number;
  attempts: number;
  /** The course of its attempts: Blockfill's number of blocks, or TrackMania's track. Unset while it has none. */
  blocks: number | null;
  track_uid: string | null;
  /** What each place earns, from the first. */
  points: number[];
  /** Its first three. */
  podium: BoardPlace[];
}
export interface Search {
  player_id: string;
  game: string;
  modes: string[];
  /** The player's rating in each of `modes`. */
  ratings: number[];
  rated: boolean;
  since_ms: number;
  /** How far from the player's rating the search now reaches. */
  window: number;
  widens_ms: number;
  /** Set for a rated search while no season runs. It then meets casual searches, by casual ratings. */
  casual: Problem | null;
}
export interface Season {
  /** From 1. */
  number: number;
  name: string;
  /** `planned`, `running`, `review` or `closed`. */
  status: string;
  /** Block 0. */
  starts_ms: number;
  ends_ms: number;
  weeks: number;
  /** While it runs: the week and the era, from 1. Otherwise 0. */
  week: number;
  era: number;
  mining: MiningPlan | null;
  eras: Era[];
  /** The most that the season can cost. */
  max_cost_sats: number;
  /** Without voided blocks. */
  mined_sats: number;
  /** That of the latest block. */
  height: number;
}
export interface SeasonPoints {
  player_id: string;
  points: number;
  matches: number;
  wins: number;
  /** From 1. Equal points share one. */
  position: number;
}
export interface Seed {
  /** The run's. */
  id: string;
  /** 32 hex digits. */
  seed: string;
  engine: number;
  blocks: number;
  /** Unless the run has started by then. */
  lapses_ms: number;
}
export interface SendTestNostrMessageRequest {
}
export interface ServerKey {
  /** The server's. */
  id: string;
  key: string;
}
export interface Session {
  /** For `Authorization: Bearer TOKEN`. */
  token: string;
  player: Player | null;
  /** Whether this sign-in created the account. */
  created: boolean;
  /** In real time, which a sandbox does not move. */
  expires_ms: number;
}
export interface SetBlockfillWeekRequest {
  id?: string;
  blocks?: number;
  reason?: string;
}
export interface SetChatAuthorHiddenRequest {
  /** Any public key, in hex. It need not be a player's. */
  id?: string;
  /** Required. */
  hidden?: boolean | null;
  reason?: string;
}
export interface SetChatMessageHiddenRequest {
  /** The id of the Nostr event. */
  message_id?: string;
  /** Required. */
  hidden?: boolean | null;
  /** The channel's name and the author's public key. Needed only for hiding. */
  channel?: string;
  author_id?: string;
  reason?: string;
}
export interface SetChatMuteRequest {
  /** Any public key, in hex. It need not be a player's. */
  id?: string;
  /** Required. */
  muted?: boolean | null;
}
export interface SetClanRoleRequest {
  id?: string;
  player_id?: string;
  /** `owner`, `captain` or `member`. */
  role?: string;
}
export interface SetDirectorsRequest {
  id?: string;
  player_ids?: string[];
  reason?: string;
}
export interface SetDuelSetupRequest {
  game?: string;
  platform?: string;
  crossplay?: boolean;
  looking?: boolean;
}
export interface SetGamerTagsRequest {
  gamer_tags?: GamerTag[];
}
export interface SetJoiningTextRequest {
  text?: string;
  reason?: string;
}
export interface SetLightningAddressRequest {
  /** Required. `name@domain`, or empty for none. */
  address?: string | null;
}
export interface SetLineupRequest {
  /** The clan's. */
  id?: string;
  game?: string;
  mode?: string;
  /** Members of the clan. An empty lineup rests, and keeps its id and Elo. */
  player_ids?: string[];
}
export interface SetLookingToPlayRequest {
  game?: string;
  looking?: boolean;
}
export interface SetMembershipRequest {
  id?: string;
  /** Required. */
  member?: boolean | null;
  reason?: string;
}
export interface SetOfferRequest {
  offer?: Offer | null;
  reason?: string;
}
export interface SetRolesRequest {
  id?: string;
  roles?: string[];
  reason?: string;
}
export interface SetRosterRequest {
  id?: string;
  player_ids?: string[];
}
export interface SetTableSeatRequest {
  id?: string;
  /** From 0. */
  seat?: number;
  bot?: boolean;
}
export interface SetTrackQueueRequest {
  /** Next week's first. */
  uids?: string[];
  /** The `queue_version` that was edited. If given, a queue that has changed since is not overwritten. */
  queue_version?: number | null;
  reason?: string;
}
export interface SetWeekTrackRequest {
  uid?: string;
  reason?: string;
}
export interface SettleBoardRequest {
  id?: string;
  /** Public. */
  reason?: string;
}
/** One side of a match: a player, a lineup or a bot. */
export interface Side {
  /** One player, or a lineup's players. Empty for a bot. */
  player_ids: string[];
  lineup_id: string | null;
  bot: string | null;
  /** From 1 once the match is finished. Sides that drew share a place. */
  place: number | null;
  /** At a table of two teams, 1 or 2. Otherwise 0. */
  team: number;
  /** Once a game at a table has ended: whether its player forfeited the seat, and the game points that they looted. */
  forfeit: boolean;
  loot_sats: number;
}
export interface SignInRequest {
}
export interface SignInToDemoRequest {
  /** `player` or `admin`. */
  role?: string;
}
export interface SignOutRequest {
  everywhere?: boolean;
}
export interface SignUpRequest {
  id?: string;
  /** Where lineups enter. */
  lineup_id?: string;
}
/** A Nostr note that names an entry of the record, and so vouches for all entries up to it. */
export interface SignedNote {
  /** `head` or `entry-list`. */
  what: string;
  entry_number: number;
  entry_hash: string;
  /** Of an entry list. */
  tournament_id: string | null;
  at_ms: number;
  /** The signed event (NIP-01). */
  event: unknown;
  /** Those that have taken it. */
  relays: string[];
  /** Those to which it is still being offered. */
  waiting_relays: string[];
}
export interface StandingsColumn {
  id: string;
  name: string;
  /** What the figure is, in a sentence. */
  meaning: string;
}
export interface StandingsFigure {
  /** Null where it does not apply. */
  value: number | null;
}
export interface StandingsRow {
  seed: number;
  /** Shared places run 1, 2, 2, 4. */
  place: number;
  /** One for each column. */
  figures: StandingsFigure[];
  /** It plays no more. */
  out: boolean;
  /** The id of the column that puts it behind the row above. Empty in the first row and in a shared place. */
  behind_on: string;
}
export interface StandingsTable {
  /** In the order in which they rank. */
  columns: StandingsColumn[];
  rows: StandingsRow[];
  /** 0 for the whole tournament. */
  group: number;
  phase: number;
}
export interface StartPracticeRequest {
  game?: string;
  /** The side that the caller plays. Without it, the lot decides. */
  side?: number | null;
}
export interface StartRunRequest {
  id?: string;
}
export interface StartTableRequest {
  id?: string;
}
export interface StartTournamentRequest {
  id?: string;
  reason?: string;
}
/** A side's account for the admins. */
export interface Statement {
  side: number;
  by: string;
  /** `score`, `no-show`, `ghosting` or `other`. */
  grounds: string;
  /** Empty except for admins and for its own side. */
  text: string;
  at_ms: number;
}
export interface StrikeTimeRequest {
  id?: string;
  /** Required. Everyone sees it beside the time. */
  reason?: string;
  /** Also every other time that its player has so far in that game and week. */
  whole_week?: boolean;
}
export interface SubmitRunRequest {
  id?: string;
  /** The ticks played, up to and including the one that cleared the last block. */
  ticks?: number;
  handling?: Handling | null;
  keys?: KeyBinding[];
  /** The engine's log of key events. */
  inputs?: string;
}
export interface SuspendPlayerRequest {
  id?: string;
  /** `rated` or `everything`. */
  scope?: string;
  /** Left out for a suspension for good. */
  until_ms?: number | null;
  /** The player sees it. */
  reason?: string;
}
export interface Suspension {
  /** `rated` (rated play and prizes) or `everything`. */
  scope: string;
  reason: string;
  /** Null means for good. */
  until_ms: number | null;
}
/** What can be chosen at a table. */
export interface TableOffer {
  factions: string[];
  /** The usual one first. 0 is none. */
  round_limits: number[];
  /** The numbers of seats at which two teams can play. */
  team_seats: number[];
}
export interface TableOutlook {
  /** `rated`, `casual` or `friendly`. */
  kind: string;
  /** Why it is casual. */
  reasons: Problem[];
}
export interface TableSeat {
  /** Null if it is free, or a bot's. */
  player_id: string | null;
  bot: boolean;
  /** Empty if it is free. */
  faction: string;
}
export interface TakeBackRequest {
  id?: string;
  /** The move to undo. Without it, the caller's last, and then a repeat is refused. */
  ply?: number | null;
}
export interface Takeback {
  side: number;
  ply: number;
  until_ms: number;
}
export interface TeamBoard {
  /** From 1. */
  number: number;
  /** Null until the board has started. */
  match_id: string | null;
  /** One of each clan, the challenger's first. */
  player_ids: string[];
  /** The index of the clan that moves first. */
  first_mover: number;
  /** `waiting`, `playing`, `finished` or `void`. */
  status: string;
  /** For each clan, once it is finished. */
  points: number[];
  /** As in `Match`. */
  reason: string | null;
  /** As in `Match`. A board of a rated team match is `casual` if it could not be rated. */
  kind: string | null;
}
export interface TeamCandidate {
  player_id: string;
  /** Null if they can be named. */
  obstacle: Problem | null;
}
export interface TeamMatch {
  id: string;
  game: string;
  mode: string;
  /** `rated` or `friendly`. */
  kind: string;
  /** `booked`, `locked` or `playing`, and at the end `finished`, `void` or `cancelled`. */
  status: string;
  /** How many. */
  boards: number;
  /** The challenger first. */
  clan_ids: string[];
  /** In the same order. */
  sides: TeamSide[];
  /** Empty until the lineups are locked and sorted. */
  pairings: TeamBoard[];
  lock_ms: number;
  start_ms: number;
  /** The challenge that it came from. */
  origin_id: string;
  /** Once finished: `1-0`, `0-1` or `1/2-1/2`. */
  result: string | null;
  /** Why it ended: `boards`, `incomplete` (a lineup, or both), `agreement` or `ruling`. */
  reason: string | null;
  /** 0 until the end, and higher with each change of the result. */
  revision: number;
  finished_ms: number | null;
  /** The index of the clan whose offer to cancel stands. */
  cancel_offer: number | null;
  /** If an admin has voided it. */
  ruling: Ruling | null;
  booked_ms: number;
}
export interface TeamMatchTerms {
  /** Without those that the league has switched off. */
  games: string[];
  /** The numbers of boards. */
  boards: number[];
  /** How long before the start the lineups lock. */
  lock_ms: number;
  /** How far ahead the start must lie when the match is booked, which leaves time to name players. */
  min_lead_ms: number;
  mode: string;
}
export interface TeamSide {
  clan_id: string;
  /** In the order of naming, and from the lock in the order of the boards. */
  player_ids: string[];
  /** From the boards that have ended. */
  points: number;
  /** The Elo by which each player was sorted at the lock. Empty before, or if it could not be had. */
  ratings: number[];
  /** Named, but by the lock out of the clan, barred, deleted or held by another team match. */
  struck_ids: string[];
  /** The owner and the captains as last heard of, and from the lock as they were then. */
  captain_ids: string[];
}
export interface TimeOutlook {
  start_ms: number;
  /** Why it could not be booked. */
  refusal: Problem | null;
  /** Why the match would not be rated, whoever plays. */
  casual: Problem | null;
}
export interface Tmnf {
  week: TmnfWeek | null;
  /** Plain text, from an admin. */
  joining: string;
  online: boolean;
  /** A server that is online is playing the week's track in time attack. */
  track_loaded: boolean;
}
export interface TmnfDesk {
  servers: GameServer[];
  /** Those on any server's list, by name. */
  tracks: Track[];
  /** This week, then one week for each queued track. */
  weeks: TmnfWeek[];
  /** This week has a time, so its track stays. */
  track_fixed: boolean;
  joining: string;
  /** Higher with each change of the queue, a week's start included. */
  queue_version: number;
}
export interface TmnfLink {
  /** Null while no login is linked. */
  linked_ms: number | null;
  /** Null without an open code. */
  code: string | null;
  code_expires_ms: number | null;
}
export interface TmnfWeek {
  /** The date of its Monday. */
  id: string;
  starts_ms: number;
  ends_ms: number;
  /** Null until an admin has set the first. */
  track: Track | null;
}
export interface TopUp {
  id: string;
  /** A tournament's id, or `league`. */
  pot_id: string;
  sats: number;
  /** BOLT11, for a QR code. */
  invoice: string;
  /** `open`, `arrived` or `expired`. */
  status: string;
  expires_ms: number;
}
export interface Tournament {
  id: string;
  /** With every default filled in. */
  plan: TournamentPlan | null;
  /** `draft`, `sign-up`, `drawing`, `running` (from the draw on), `finished`, `called-off` (too few) or `cancelled`. */
  status: string;
  /** Null in a cup. */
  organiser_id: string | null;
  director_ids: string[];
  cup: CupName | null;
  check_in_opens_ms: number | null;
  closes_ms: number;
  starts_ms: number;
  /** The end of a leaderboard's window, or a cup's last moment. */
  ends_ms: number | null;
  finished_ms: number | null;
  entry_count: number;
  /** The most that it takes now. */
  capacity: number;
  /** It is drawn, and round 1 waits for a director's Start. */
  awaits_start: boolean;
  paused: boolean;
  /** Why it was cancelled or called off. */
  ending_reason: string | null;
  /** While it is `drawing`: what the draw waits for, in a sentence. */
  draw_waits_for: string | null;
  /** The entries in first place, once it is finished. */
  champions: TournamentEntry[];
  my_entry: TournamentEntry | null;
  /** What the caller can do now, of `sign-up`, `check-in`, `withdraw`, `organise` and `direct`. */
  actions: string[];
  /** Payouts have been approved, so no result can be corrected. */
  places_locked: boolean;
  /** In a list that was asked for by `player_id`: that player's entry. */
  player_entry: TournamentEntry | null;
}
export interface TournamentCatalogue {
  formats: TournamentFormat[];
  /** Those on offer. */
  games: TournamentGame[];
  defaults: FormatOptions | null;
  /** The shares that are offered, the default first. */
  prize_tables: PrizeTable[];
}
/** What is null in a request takes the league's default for the game and pace. Null in an answer where it does not apply. */
export interface TournamentDeadlines {
  first_move_ms: number | null;
  no_show_ms: number | null;
  report_ms: number | null;
  answer_ms: number | null;
}
export interface TournamentEntry {
  id: string;
  /** Its key in the draw, and who acts for it. */
  captain_id: string;
  player_ids: string[];
  /** Of a lineup, as it was called when it entered. */
  lineup_id: string | null;
  clan_id: string | null;
  clan_name: string | null;
  clan_tag: string | null;
  /** `entered`, `absent` (from check-in), `reserve`, `withdrawn` or `disqualified`. A player who was drawn into a mixed team is `teamed`, and the team is an entry of its own. */
  status: string;
  checked_in: boolean;
  /** From the draw on. Pairings and standings name an entry by it. */
  seed: number | null;
  /** It joined outside the draw. */
  late: boolean;
  /** Once the tournament is finished. */
  place: number | null;
  entered_ms: number;
}
export interface TournamentFormat {
  id: string;
  name: string;
  /** A sentence or two for those who do not know it. */
  summary: string;
  /** The fields of `FormatOptions` that it reads. */
  options: string[];
  max_entries: number;
  survival: boolean;
  takes_late_entries: boolean;
}
export interface TournamentGame {
  id: string;
  name: string;
  /** `refereed`, `room`, `lobby` or `score`. */
  kind: string;
  modes: TournamentGameMode[];
  formats: string[];
  best_of: number[];
  max_heat_size: number;
}
export interface TournamentGameMode {
  id: string;
  name: string;
  /** Played in one sitting. */
  live: boolean;
  players_a_side: number;
}
export interface TournamentLobby {
  pairing_id: string;
  /** As in the pairings, such as "Lobby 2". Its name in the game is for its players alone. */
  title: string;
  seeds: number[];
  map_size: string;
}
/** What chance decided: SHA-256 of `<block hash>:<secret>:<label>`, as a big-endian number, modulo the number of choices. */
export interface TournamentLot {
  label: string;
  /** `free-win`, `coin-flip`, `vote` or `extra-copy`. */
  purpose: string;
  round: number;
  /** Seeds, or for a coin flip the stack afterwards. */
  choices: number[];
  /** An index of `choices`. */
  chosen: number;
  /** Whose coin it was. */
  seed: number | null;
}
export interface TournamentName {
  id: string;
  name: string;
}
export interface TournamentPairing {
  /** Of its spot, whoever fills it. */
  id: string;
  /** `rounds`, `group`, `upper`, `lower`, `final`, `third-place`, `heat`, `lobby`, `board` or `tiebreak`. */
  stage: string;
  /** Across the whole tournament, from 1. */
  round: number;
  name: string;
  /** Within the stage, from 1. `group` is 0 where there is none. `phase` counts the stages of GSL. */
  column: number;
  row: number;
  group: number;
  phase: number;
  best_of: number;
  /** The pairings to which its winner and loser go, if any. */
  winner_to: string;
  loser_to: string;
  /** `vacant`, `open` or `decided`. */
  status: string;
  /** One for a bye or free win. */
  sides: PairingSide[];
  games: PairingGame[];
  /** `played`, `bye`, `free-win`, `no-show`, `decline`, `walkover`, `seed`, `race` or `lot`. */
  decided_by: string | null;
  /** In chips. */
  stake: number;
}
/** All that an organiser decides. */
export interface TournamentPlan {
  name: string;
  description: string;
  game: string;
  /** Empty in a score game. */
  mode: string;
  /** An Age of Empires II tournament is a `free-for-all`, played in lobbies. */
  format: string;
  /** `players`, `lineups` of clans, or `mixed` teams drawn from players who sign up alone. */
  entrants: string;
  options: FormatOptions | null;
  /** Of a series. */
  best_of: number;
  /** An IANA name, in which the times below are read and shown. */
  time_zone: string;
  /** As `2027-03-27T20:00`, or with an offset. A time that a change of clocks skips or repeats is refused. */
  closes_at: string;
  /** No earlier than the close, which is the default. */
  starts_at: string;
  /** Of a leaderboard. */
  ends_at: string;
  /** Check-in opens this long before the close. 0 is none. */
  check_in_ms: number;
  /** The time from one round's start to the next one's. 0 starts each match as soon as it can be played, which in a live game makes it a one-day tournament. */
  round_interval_ms: number;
  deadlines: TournamentDeadlines | null;
  /** 0 is as many as the format takes. */
  max_entries: number;
  late_entry: boolean;
  /** Round 1 waits for a director's Start. */
  wait_for_start: boolean;
  /** The league starts no matches, and directors enter all results. */
  directed: boolean;
  prizes: PrizeTable | null;
}
export interface TournamentStandings {
  overall: StandingsTable | null;
  groups: StandingsTable[];
  /** The latest that has been issued, and how many there will be at most, if that is known. */
  round: number;
  rounds: number | null;
  final: boolean;
}
export interface Track {
  /** The game's own id: up to 40 letters, digits, `_`, `-` or `.`. */
  uid: string;
  /** Stored and shown without `$` codes. */
  name: string;
  author_time_ms: number;
}
export interface TrustRank {
  rank: number;
  trusted: boolean;
  /** A member stands at `most`, and has no `sources`. */
  member: boolean;
  /** The rank from which an account is Trusted. */
  needed: number;
  /** Earned points are capped at this before reports are taken off. */
  most: number;
  sources: TrustSource[];
}
export interface TrustSource {
  /** `members_played`, `members_listed`, `players_listed` or `reports`. */
  kind: string;
  count: number;
  /** Negative for reports. */
  points_each: number;
  /** Who they are. Always empty for reports. */
  player_ids: string[];
}
export interface UnlinkAccountRequest {
  id?: string;
  reason?: string;
}
export interface UnlinkLoginRequest {
  /** The player's. */
  id?: string;
  reason?: string;
}
export interface UnlinkMyLoginRequest {
}
export interface UpdateClanRequest {
  id?: string;
  name?: string | null;
  tag?: string | null;
  description?: string | null;
}
export interface UpdateMeRequest {
  name?: string | null;
  /** An empty string removes the picture. */
  picture?: string | null;
}
export interface UpdateTournamentRequest {
  id?: string;
  plan?: TournamentPlan | null;
  reason?: string;
}
export interface VetForPrizesRequest {
  /** At most 200. */
  player_ids?: string[];
  reason?: string;
}
export interface VoidBlockRequest {
  /** The match's. */
  id?: string;
  reason?: string;
}
export interface VoidMatchRequest {
  id?: string;
  /** For the admins' log. */
  reason?: string;
  /** Shown on the match. */
  decision?: string;
}
export interface VoidResultsRequest {
  id?: string;
  since_ms?: number;
  /** The preview's. */
  digest?: string;
  /** For the admins' log. */
  reason?: string;
  /** Shown on each match. */
  decision?: string;
}
export interface VoidTeamMatchRequest {
  id?: string;
  /** For the admins' log. */
  reason?: string;
  /** Shown on the match. */
  decision?: string;
}
export interface VoidedResults {
  voided: number;
  /** As in the preview. */
  beyond_limit: number;
}
export interface WaitingGame {
  /** The id that its match will have. */
  match_id: string;
  tournament_id: string;
  game: string;
  mode: string;
  /** First mover first. */
  player_ids: string[];
  /** Those who are in another game. */
  busy_ids: string[];
  /** Whoever still is by then counts as absent. Null while the tournament is paused. */
  until_ms: number | null;
}
/** A connection to a wallet. Its secret is never shown. */
export interface Wallet {
  /** `checking`, `connected`, `unreachable` (it does not answer, or refuses) or `locked` (the key that its secret was encrypted with is lost, so it must be connected again). */
  status: string;
  /** Why it is unreachable or locked. */
  problem: string;
  /** As last read. Null before the first answer. */
  balance_sats: number | null;
  checked_ms: number | null;
  connected_ms: number;
  /** What the ledger says that it holds. It can differ from the balance only while a payment's outcome is open. */
  ledger_sats: number;
  /** What has come in (above 0) or gone out (below 0) other than through the league, since it was connected. */
  outside_sats: number;
}
/** The latest reading of a wallet's history. */
export interface WalletHistory {
  /** A tournament's id, or `league`. */
  pot_id: string;
  /** The tournament's. */
  name: string;
  read_ms: number;
  /** Why it cannot show that a payout was not paid. Empty if it can. */
  problem: string;
}
export interface WeeklyPost {
  season: number;
  week: number;
  /** `waiting`, `sending`, `sent`, `refused`, or `unconfirmed` when Discord may or may not have taken it. */
  status: string;
  /** What went wrong last. */
  detail: string;
}
/** A payout as anyone may see it. */
export interface Winner {
  player_id: string;
  place: number;
  sats: number;
  /** Null until it is paid. */
  paid_ms: number | null;
  /** The winner approved it themselves, as the league's only admin. Pages must say so. */
  self_approved: boolean;
  /** An admin has decided that the league does not pay it. It may have been settled in another way. */
  written_off: boolean;
}
export interface Winnings {
  items: Payout[];
  next_page_token: string;
  /** Over all pages. */
  paid_sats: number;
  unpaid_sats: number;
  profile: ProfileAddress | null;
  /** The player has entered for a prize, mined a block or won something, and their profile has no address. */
  needs_address: boolean;
}
export interface WithdrawApprovalRequest {
  id?: string;
  reason?: string;
}
export interface WithdrawChallengeRequest {
  id?: string;
}
export interface WithdrawClanInvitationRequest {
  id?: string;
  player_id?: string;
}
export interface WithdrawEntryRequest {
  id?: string;
}
export interface WithdrawInviteRequest {
  id?: string;
}
export interface WithdrawRequestToJoinClanRequest {
  id?: string;
}
export interface Operations {
  /** Trades a NIP-98 `Authorization: Nostr …` header, good for one use, for a token. The first sign-in creates the account. */
  SignIn: { request: SignInRequest; response: Session };
  /** Steps into a new demo account. Refused unless the league was started as a demo. */
  SignInToDemo: { request: SignInToDemoRequest; response: Session };
  /** Ends this sign-in, or all of the player's. */
  SignOut: { request: SignOutRequest; response: Done };
  /** The caller's account. */
  GetMe: { request: GetMeRequest; response: Account };
  /** Changes the caller's name or picture. A field that is left out stays as it is. */
  UpdateMe: { request: UpdateMeRequest; response: Account };
  /** Everything that the league holds about the caller, as one JSON file. */
  ExportMe: { request: ExportMeRequest; response: Blob };
  /** Deletes the caller's account. Results stay, under the bare key. */
  DeleteMe: { request: DeleteMeRequest; response: Done };
  /** One player. */
  GetPlayer: { request: GetPlayerRequest; response: Player };
  /** Players by id, by name, or those who are online. Unknown ids are left out. */
  ListPlayers: { request: ListPlayersRequest; response: ListPlayersResponse };
  /** The league's name and what it offers. */
  GetLeague: { request: GetLeagueRequest; response: League };
  /** Replaces the league's name and offer. */
  SetOffer: { request: SetOfferRequest; response: League };
  /** Accounts, with their locks and suspensions, by name. */
  ListAccounts: { request: ListAccountsRequest; response: ListAccountsResponse };
  /** One account. */
  GetAccount: { request: GetAccountRequest; response: Account };
  /** Replaces, locks or unlocks a name or picture. A field that is left out stays as it is. */
  ModerateProfile: { request: ModerateProfileRequest; response: Account };
  /** Replaces a player's roles. The last admin cannot lose that role. */
  SetRoles: { request: SetRolesRequest; response: Account };
  /** Suspends a player, replacing any earlier suspension. */
  SuspendPlayer: { request: SuspendPlayerRequest; response: Account };
  /** Ends a player's suspension. */
  LiftSuspension: { request: LiftSuspensionRequest; response: Account };
  /** Every use of a role, newest first. */
  ListRoleUses: { request: ListRoleUsesRequest; response: ListRoleUsesResponse };
  /** Makes the caller an admin, once for each link. */
  ClaimAdminLink: { request: ClaimAdminLinkRequest; response: Account };
  /** This week and the coming ones, each with its number of blocks, and the limits of a run. */
  ListBlockfillWeeks: { request: ListBlockfillWeeksRequest; response: ListBlockfillWeeksResponse };
  /** Sets a week's number of blocks, unless it has a run already. */
  SetBlockfillWeek: { request: SetBlockfillWeekRequest; response: BlockfillWeek };
  /** Issues a seed for one run, just before its countdown. It cancels the caller's open one. */
  IssueSeed: { request: IssueSeedRequest; response: Seed };
  /** Starts the run's real time. Play the first tick only after the answer. Repeating it changes nothing. */
  StartRun: { request: StartRunRequest; response: Done };
  /** Stores a finished run, which then waits for its replay. Repeating it gives the same run. */
  SubmitRun: { request: SubmitRunRequest; response: Run };
  /** A submitted run with all that its replay needs. Until it is verified, only its player and admins see it. */
  GetRun: { request: GetRunRequest; response: Run };
  /** The caller's submitted runs, newest first, without their inputs. */
  ListMyRuns: { request: ListMyRunsRequest; response: ListMyRunsResponse };
  /** What a form needs to know about the times. */
  GetChallengeLimits: { request: GetChallengeLimitsRequest; response: ChallengeLimits };
  /** Challenges a player or a clan. */
  CreateChallenge: { request: CreateChallengeRequest; response: ScheduledChallenge };
  /** Agrees to one of the times, and answers once the match is booked. After a 503 the acceptance may be stored: the challenge is then `booking`, and the league books it as soon as it can. Repeating it changes nothing. */
  AcceptChallenge: { request: AcceptChallengeRequest; response: ScheduledChallenge };
  /** The challenged side says no. Repeating it changes nothing. */
  DeclineChallenge: { request: DeclineChallengeRequest; response: ScheduledChallenge };
  /** The challenging side takes it back. Succeeds also if it has ended without a match. */
  WithdrawChallenge: { request: WithdrawChallengeRequest; response: ScheduledChallenge };
  /** One challenge, for its two sides. */
  GetChallenge: { request: GetChallengeRequest; response: ScheduledChallenge };
  /** The challenges from and to the caller and the caller's clan, newest first. */
  ListMyChallenges: { request: ListMyChallengesRequest; response: ListChallengesResponse };
  /** What stands in the way of a challenge's match, or of its being rated. */
  GetChallengeOutlook: { request: GetChallengeOutlookRequest; response: ChallengeOutlook };
  /** The same for a challenge that has not been sent, and need have no times yet. It is refused as the challenge would be, limits aside, and stores nothing. */
  PreviewChallenge: { request: CreateChallengeRequest; response: ChallengeOutlook };
  /** The limits that every client of the league applies. */
  GetChatLimits: { request: GetChatLimitsRequest; response: ChatLimits };
  /** The public channels: one for each game on offer, then the stream chat. */
  ListChatChannels: { request: ListChatChannelsRequest; response: ListChatChannelsResponse };
  /** What the league's pages leave out of a channel. */
  GetChatHiding: { request: GetChatHidingRequest; response: ChatHiding };
  /** The polls that count in a channel, the last to close first. Hidden ones are left out. */
  ListChatPolls: { request: ListChatPollsRequest; response: ListChatPollsResponse };
  /** Shows the league a signed poll, so that it counts the votes at closing. Any player may bring anyone's poll, and bringing one again changes nothing. */
  EnterChatPoll: { request: EnterChatPollRequest; response: ChatPoll };
  /** Everyone whom the caller has muted, the latest first. */
  GetChatMutes: { request: GetChatMutesRequest; response: ChatMutes };
  /** Mutes a key for the caller alone, or ends that. */
  SetChatMute: { request: SetChatMuteRequest; response: ChatMutes };
  /** Hides a public message or poll on the league's pages, or shows it again. */
  SetChatMessageHidden: { request: SetChatMessageHiddenRequest; response: Done };
  /** Hides all of a key's public messages and polls on the league's pages, or shows them again. */
  SetChatAuthorHidden: { request: SetChatAuthorHiddenRequest; response: Done };
  /** All that is hidden, the latest first. */
  ListHiddenChat: { request: ListHiddenChatRequest; response: ListHiddenChatResponse };
  /** Clans by name, or those with the given ids. */
  ListClans: { request: ListClansRequest; response: ListClansResponse };
  /** A clan with its members and lineups, also after it has been disbanded. */
  GetClan: { request: GetClanRequest; response: ClanDetail };
  /** The clan that a player is in, if any. */
  GetPlayerClan: { request: GetPlayerClanRequest; response: ClanMembership };
  /** The clans of several players, in one page. */
  ListClanMemberships: { request: ListClanMembershipsRequest; response: ListClanMembershipsResponse };
  /** Lineups by id, in one page. Those of disbanded clans and hidden games are included. */
  ListLineups: { request: ListLineupsRequest; response: ListLineupsResponse };
  /** Founds a clan, with the caller as its owner. */
  FoundClan: { request: FoundClanRequest; response: Clan };
  /** The owner changes the name, tag or description. A field that is left out stays as it is. */
  UpdateClan: { request: UpdateClanRequest; response: Clan };
  /** The owner ends the clan for good. Its name and tag become free. */
  DisbandClan: { request: DisbandClanRequest; response: Done };
  /** Takes the caller out of the clan and its lineups. An owner must hand over or disband instead. */
  LeaveClan: { request: LeaveClanRequest; response: Done };
  /** The owner removes anyone else; a captain removes those who have no role. */
  RemoveFromClan: { request: RemoveFromClanRequest; response: Done };
  /** The owner names or demotes a captain, or hands the clan over and becomes a captain. */
  SetClanRole: { request: SetClanRoleRequest; response: Done };
  /** The owner or a captain replaces a lineup's players. The first use for a game and mode creates the lineup. */
  SetLineup: { request: SetLineupRequest; response: Lineup };
  /** Replaces or locks a clan's name, tag or description, or hands it to another of its members. */
  ModerateClan: { request: ModerateClanRequest; response: Clan };
  /** The caller's open invitations and requests, or those of a clan that they lead. Newest first. */
  ListClanApproaches: { request: ListClanApproachesRequest; response: ListClanApproachesResponse };
  /** The owner or a captain invites a player. Repeating it changes nothing. */
  InviteToClan: { request: InviteToClanRequest; response: Done };
  /** The owner or a captain takes an invitation back. */
  WithdrawClanInvitation: { request: WithdrawClanInvitationRequest; response: Done };
  /** The caller joins the clan that invited them, which withdraws their requests to others. */
  AcceptClanInvitation: { request: AcceptClanInvitationRequest; response: Done };
  /** The caller turns the clan's invitation down. */
  DeclineClanInvitation: { request: DeclineClanInvitationRequest; response: Done };
  /** The caller, who is in no clan, asks to join. Repeating it changes nothing. */
  AskToJoinClan: { request: AskToJoinClanRequest; response: Done };
  /** The caller takes their request back. */
  WithdrawRequestToJoinClan: { request: WithdrawRequestToJoinClanRequest; response: Done };
  /** The owner or a captain admits a player who asked to join. */
  ApproveRequestToJoinClan: { request: ApproveRequestToJoinClanRequest; response: Done };
  /** The owner or a captain turns a request down. */
  DeclineRequestToJoinClan: { request: DeclineRequestToJoinClanRequest; response: Done };
  /** Each game and region that has cups, with its present one. */
  ListCups: { request: ListCupsRequest; response: ListCupsResponse };
  /** The times of a cup's open matches. Empty in a cup that is played in one sitting. Its hint is `schedule`. */
  GetCupSchedule: { request: GetCupScheduleRequest; response: CupSchedule };
  /** Proposes times for the caller's match, in place of any proposal that stands. */
  ProposeCupTimes: { request: ProposeCupTimesRequest; response: CupAppointment };
  /** Accepts one of the opponent's times, which fixes it. */
  AcceptCupTime: { request: AcceptCupTimeRequest; response: CupAppointment };
  /** Declines or withdraws the proposal. Succeeds also if there is none. */
  DropCupProposal: { request: DropCupProposalRequest; response: CupAppointment };
  /** Hands in a PNG, JPEG or WebP picture, as the request's body. The same file again gives the same answer. */
  AddEvidence: { request: AddEvidenceRequest; response: Evidence };
  /** A file of evidence. */
  GetEvidence: { request: GetEvidenceRequest; response: Blob };
  /** The rooms that wait for a ruling, longest wait first. */
  ListDisputes: { request: ListDisputesRequest; response: ListDisputesResponse };
  /** How many are searching or looking to play, in each game that is offered. */
  ListDuelCounts: { request: ListDuelCountsRequest; response: ListDuelCountsResponse };
  /** Who is looking to play a game: those who are online first, and then the latest to switch it on. */
  ListLookingPlayers: { request: ListLookingPlayersRequest; response: ListLookingPlayersResponse };
  /** The caller's setups, search, invites, ready check and pause. */
  GetMyDuels: { request: GetMyDuelsRequest; response: MyDuels };
  /** Stores how the caller plays a game, and whether they are looking to play it. A running search is not changed. */
  SetDuelSetup: { request: SetDuelSetupRequest; response: DuelSetup };
  /** Starts a search, and remembers its platform and crossplay. A player has one: another in the same game keeps its place, and one in another game replaces it. */
  JoinDuelQueue: { request: JoinDuelQueueRequest; response: DuelSearch };
  /** Ends the caller's search, and declines the ready check that it has led to. Succeeds also if there is none. */
  LeaveDuelQueue: { request: LeaveDuelQueueRequest; response: Done };
  /** Invites a player who is looking to play. Repeating a pending invite gives the same one, and inviting a player who has invited the caller accepts theirs. */
  CreateDuelInvite: { request: CreateDuelInviteRequest; response: DuelInvite };
  /** One invite, for its two players. */
  GetDuelInvite: { request: GetDuelInviteRequest; response: DuelInvite };
  /** Accepts an invite, which opens the ready check. Repeating it gives the same check. */
  AcceptDuelInvite: { request: AcceptDuelInviteRequest; response: DuelInvite };
  /** Declines an invite to the caller, or withdraws one from them. Succeeds also if it is already off. */
  DropDuelInvite: { request: DropDuelInviteRequest; response: DuelInvite };
  /** Offers a rematch of a casual 1v1, or accepts the opponent's offer, until the room's `rematch_until_ms`. */
  OfferRoomRematch: { request: OfferRoomRematchRequest; response: DuelInvite };
  /** Says that the caller is ready. The second player's call answers once the room is open, or has been refused. */
  PressReady: { request: PressReadyRequest; response: ReadyCheck };
  /** Calls the match off, until both are ready. Succeeds also if it is already off. */
  DeclineReadyCheck: { request: DeclineReadyCheckRequest; response: ReadyCheck };
  /** What is on the caller's record. */
  GetMyConduct: { request: GetMyConductRequest; response: Conduct };
  /** What is on a player's record. */
  GetConduct: { request: GetConductRequest; response: Conduct };
  /** Links accounts to a main one, beside those that it has. All results among them are voided shortly after. */
  LinkAccounts: { request: LinkAccountsRequest; response: Conduct };
  /** Frees an account from its main one. Voided results stay void. */
  UnlinkAccount: { request: UnlinkAccountRequest; response: Conduct };
  /** Which of these players may not win prizes at present, being linked to a main account or suspended. */
  VetForPrizes: { request: VetForPrizesRequest; response: PrizeVetting };
  /** What `LinkAccounts` would void. */
  PreviewLinks: { request: PreviewLinksRequest; response: LinksPreview };
  /** What `VoidResults` would void. */
  PreviewVoidResults: { request: PreviewVoidResultsRequest; response: ResultsPreview };
  /** Voids the previewed results of a player: all of them, or if they have changed since, none. */
  VoidResults: { request: VoidResultsRequest; response: VoidedResults };
  /** The games that the league offers, with their modes. */
  ListGames: { request: ListGamesRequest; response: ListGamesResponse };
  /** One match. For one of its players, asking counts as being connected to it. */
  GetMatch: { request: GetMatchRequest; response: Match };
  /** Matches, newest first, without practice games. */
  ListMatches: { request: ListMatchesRequest; response: ListMatchesResponse };
  /** The caller's matches, practice games included, newest first. */
  ListMyMatches: { request: ListMyMatchesRequest; response: ListMatchesResponse };
  /** Resigns. Before both first moves, that aborts the game. At a table it forfeits the caller's seat, at any time. */
  Resign: { request: ResignRequest; response: Match };
  /** Offers a draw, or accepts the opponent's offer. */
  OfferDraw: { request: OfferDrawRequest; response: Match };
  /** Declines the opponent's offer of a draw. Succeeds also if there is none. */
  DeclineDraw: { request: DeclineDrawRequest; response: Match };
  /** Claims the win against an opponent who has been disconnected for long enough. */
  ClaimWin: { request: ClaimWinRequest; response: Match };
  /** Undoes the caller's last move, where the game allows that. Repeating it succeeds and changes nothing. */
  TakeBack: { request: TakeBackRequest; response: Match };
  /** Starts a game against a bot, which counts for nothing. It ends the caller's earlier practice at that game. */
  StartPractice: { request: StartPracticeRequest; response: Match };
  /** What a spectator saw after each move, from the start position on. */
  ListViews: { request: ListViewsRequest; response: ListViewsResponse };
  /** A chess game as PGN. */
  ExportPgn: { request: ExportPgnRequest; response: Blob };
  /** Voids a finished match, as a new revision of its result, or a match room at any stage. */
  VoidMatch: { request: VoidMatchRequest; response: Match };
  /** Replaces the result of a finished or void match, as a new revision, or decides a match room that has begun. A tournament's match is corrected at its director's desk instead. */
  CorrectMatch: { request: CorrectMatchRequest; response: Match };
  /** Every rule of the league, with the numbers in force. */
  ListRules: { request: ListRulesRequest; response: ListRulesResponse };
  /** Plays a move, and answers once it is stored. Repeating an accepted move succeeds and changes nothing. */
  PlayMove: { request: PlayMoveRequest; response: PlayMoveResponse };
  /** Moves a sandbox's clock forward. Answers once every deadline on the way has fired, in order, and all events have been consumed; 503 names the process that did not settle. */
  AdvanceClock: { request: AdvanceClockRequest; response: AdvanceClockResponse };
  /** The settings of an Age of Empires II tournament, and from the draw on its lobbies. */
  GetLobbies: { request: GetLobbiesRequest; response: Lobbies };
  /** The open heat that the caller plays in, and for a director each open one that has a report. */
  ListMyHeats: { request: ListMyHeatsRequest; response: ListMyHeatsResponse };
  /** Takes the end screen for a report: a PNG, JPEG or WebP picture. It replaces one that no report names. */
  AddHeatScreenshot: { request: AddHeatScreenshotRequest; response: HeatScreenshot };
  /** For whoever handed it in, and for directors who may rule on its heat. */
  GetHeatScreenshot: { request: GetHeatScreenshotRequest; response: Blob };
  /** Reports the places of the caller's heat. It replaces their earlier report. */
  ReportHeat: { request: ReportHeatRequest; response: HeatReport };
  /** The times of a leaderboard as they stand now, fastest first. */
  ListBoardTimes: { request: ListBoardTimesRequest; response: ListBoardTimesResponse };
  /** A director makes the times that count now the result of a leaderboard whose window is over. */
  SettleBoard: { request: SettleBoardRequest; response: Done };
  /** The caller's notices, newest first. */
  ListNotices: { request: ListNoticesRequest; response: ListNoticesResponse };
  /** Marks notices as read. */
  ReadNotices: { request: ReadNoticesRequest; response: Done };
  /** Starts a search. A player has one: repeating it keeps its place, and a different one replaces it. */
  JoinQueue: { request: JoinQueueRequest; response: Search };
  /** Ends the caller's search. Succeeds also if there is none. If an opponent had already been found, it answers once that match has started; no match follows the answer. */
  LeaveQueue: { request: LeaveQueueRequest; response: Done };
  /** The caller's search, and after a while who is searching another mode. */
  GetMySearch: { request: GetMySearchRequest; response: MySearch };
  /** How many are online, and who is searching. */
  GetLobby: { request: GetLobbyRequest; response: Lobby };
  /** Invites a player or, without `to`, whoever accepts first. In a mode that is not live, that is a challenge. Repeating a pending invite gives the same one. */
  CreateInvite: { request: CreateInviteRequest; response: Invite };
  /** One invite. An open challenge is shown to anyone who has its id, another only to its two players. */
  GetInvite: { request: GetInviteRequest; response: Invite };
  /** The open challenges that are posted in the lobby, newest first. */
  ListPostedInvites: { request: ListPostedInvitesRequest; response: ListInvitesResponse };
  /** The pending invites from and to the caller, newest first. */
  ListMyInvites: { request: ListMyInvitesRequest; response: ListInvitesResponse };
  /** Accepts an invite, and answers once its match has started. Repeating it gives the same match. */
  AcceptInvite: { request: AcceptInviteRequest; response: Invite };
  /** Declines an invite to the caller. */
  DeclineInvite: { request: DeclineInviteRequest; response: Invite };
  /** Withdraws an invite from the caller. */
  WithdrawInvite: { request: WithdrawInviteRequest; response: Invite };
  /** Says whether the caller can be invited to a game that has no queue, such as Proof of Pong. */
  SetLookingToPlay: { request: SetLookingToPlayRequest; response: LookingToPlay };
  /** Those who are online and looking to play such a game, the latest first. Whoever is in a live match is left out, so a page may be short and still have a next one. */
  ListLookingToPlay: { request: ListLookingToPlayRequest; response: ListLookingToPlayResponse };
  /** Offers a rematch with the colours swapped, or accepts the opponent's offer of one. */
  OfferRematch: { request: OfferRematchRequest; response: Invite };
  /** What the caller has chosen to be sent, by whom it is sent, and how the latest message fared. */
  GetNostrMessaging: { request: GetNostrMessagingRequest; response: NostrMessaging };
  /** Turns one kind on or off. Turning it off also drops its messages that still wait for a relay. */
  ChooseNostrMessageKind: { request: ChooseNostrMessageKindRequest; response: NostrMessaging };
  /** Sends the caller a test message, whatever they have chosen. Answers once it is stored; `latest` tells the rest. */
  SendTestNostrMessage: { request: SendTestNostrMessageRequest; response: NostrMessaging };
  /** The tracks whose files are installed, with their credits, by title. */
  ListMusicTracks: { request: ListMusicTracksRequest; response: ListMusicTracksResponse };
  /** A track as a standard MIDI file. */
  DownloadMusicTrack: { request: DownloadMusicTrackRequest; response: Blob };
  /** A tournament's pot. One without prizes has `set_sats` 0. */
  GetPot: { request: GetPotRequest; response: Pot };
  /** Connects or replaces the wallet of a pot, for its organiser or an admin. The wallet is then `checking`. */
  ConnectPotWallet: { request: ConnectPotWalletRequest; response: Wallet };
  /** Makes the league forget a pot's wallet, once it has no payment left to look up there. */
  DisconnectPotWallet: { request: DisconnectPotWalletRequest; response: Done };
  /** Has a pot's wallet asked for its balance now. A hint follows. */
  CheckPotWallet: { request: CheckPotWalletRequest; response: Done };
  /** An invoice of a pot's wallet, or of the league's. Paying it funds the prizes, and does not raise them. */
  CreateTopUp: { request: CreateTopUpRequest; response: TopUp };
  /** The same for whoever is signed in. A pot's keepers, and Trusted players, have an allowance of unpaid invoices that strangers cannot use up. */
  CreateMyTopUp: { request: CreateMyTopUpRequest; response: TopUp };
  /** Whether a top-up has arrived. */
  GetTopUp: { request: GetTopUpRequest; response: TopUp };
  /** Who has been paid for a season, most first. Empty until its review is closed. */
  ListSeasonPayouts: { request: ListSeasonPayoutsRequest; response: ListSeasonPayoutsResponse };
  /** The caller's prizes and season rewards, newest first. */
  GetMyWinnings: { request: GetMyWinningsRequest; response: Winnings };
  /** Reads the caller's Nostr profile from the league's relays now. Call it after publishing an address. */
  CheckMyAddress: { request: CheckMyAddressRequest; response: ProfileAddress };
  /** Finished tournaments with prizes and closed seasons: those with something unpaid first, then newest first. */
  ListPayoutLists: { request: ListPayoutListsRequest; response: ListPayoutListsResponse };
  /** One list with its payouts, best place first. */
  GetPayoutList: { request: GetPayoutListRequest; response: GetPayoutListResponse };
  /** Approves payouts that offer the action `approve`, all or none. They are then `approving`: the league locks the places, vets each player and reads their profile again, and pays only to the address named here. */
  ApprovePayouts: { request: ApprovePayoutsRequest; response: PayoutList };
  /** Takes back a list's approval, so that results can be corrected. Refused once anything is paid or may be. */
  WithdrawApproval: { request: WithdrawApprovalRequest; response: PayoutList };
  /** Approved payouts that wait, unless held after a restore, and those that may have been paid twice, longest first. */
  ListStuckPayouts: { request: ListStuckPayoutsRequest; response: ListStuckPayoutsResponse };
  /** Takes one of a payout's `actions`, other than `approve`. */
  ResolvePayout: { request: ResolvePayoutRequest; response: Done };
  /** The wallet that pays mined sats, against what is owed. */
  GetLeagueWallet: { request: GetLeagueWalletRequest; response: LeagueWallet };
  /** Connects or replaces the league's wallet. It is then `checking`. */
  ConnectLeagueWallet: { request: ConnectLeagueWalletRequest; response: Wallet };
  /** Has the league's wallet asked for its balance now. A hint follows. */
  CheckLeagueWallet: { request: CheckLeagueWalletRequest; response: Done };
  /** The whole ledger as CSV, oldest first. It holds no address, invoice or name. */
  ExportLedger: { request: ExportLedgerRequest; response: Blob };
  /** A new stand-in wallet, to connect as a pot or as the league's. */
  CreateSandboxWallet: { request: CreateSandboxWalletRequest; response: SandboxWallet };
  /** Pays a top-up's invoice, as a sponsor's wallet would. The league notices it as it would any other. */
  PaySandboxTopUp: { request: PaySandboxTopUpRequest; response: Done };
  /** A season's race. Before the first season is planned, `current` is a race at 50–50 with the status `none`. */
  GetRace: { request: GetRaceRequest; response: Race };
  /** Those who have raced for a club in a season, most points first. */
  ListRacers: { request: ListRacersRequest; response: ListRacersResponse };
  /** Chooses the caller's club. A first choice takes effect at once, a change when the next race week begins. */
  ChooseClub: { request: ChooseClubRequest; response: Career };
  /** Changes a race's story chapter, featured matches or the defender's choice. What is left out stays as it is. */
  ChangeRace: { request: ChangeRaceRequest; response: Race };
  /** Marks the start of the championship stream, in the season's last week. That closes the race for good. */
  CloseRace: { request: CloseRaceRequest; response: Race };
  /** Flagged players who have not been looked at since, oldest flag first. */
  ListRaceFlags: { request: ListRaceFlagsRequest; response: ListRaceFlagsResponse };
  /** Clears a player's flags without restricting them. */
  DismissRaceFlags: { request: DismissRaceFlagsRequest; response: Done };
  /** Restricted accounts, latest first. */
  ListRestrictions: { request: ListRestrictionsRequest; response: ListRestrictionsResponse };
  /** Drops an account's games from the race, and clears its flags. It needs a reason. */
  RestrictPlayer: { request: RestrictPlayerRequest; response: Done };
  /** Lifts a restriction. The games return, unless the race has closed. */
  LiftRestriction: { request: LiftRestrictionRequest; response: Done };
  /** The weekly posts to Discord, latest first. */
  ListWeeklyPosts: { request: ListWeeklyPostsRequest; response: ListWeeklyPostsResponse };
  /** Sends again a post that Discord refused or did not confirm. */
  ResendWeeklyPost: { request: ResendWeeklyPostRequest; response: Done };
  /** Every game and mode that has a ladder, and the ranks. */
  ListLadders: { request: ListLaddersRequest; response: ListLaddersResponse };
  /** A player's rating on each casual ladder, and each of one season, on which they have a result. */
  ListPlayerRatings: { request: ListPlayerRatingsRequest; response: ListRatingsResponse };
  /** How a player's rating on one ladder came about, newest first. */
  ListRatingHistory: { request: ListRatingHistoryRequest; response: ListRatingChangesResponse };
  /** One ladder, best first. */
  ListLadder: { request: ListLadderRequest; response: ListRatingsResponse };
  /** What a match's result in force did to each side's rating. Empty until it is applied, or if it moved none. */
  ListMatchRatings: { request: ListMatchRatingsRequest; response: ListRatingChangesResponse };
  /** The record's entries, oldest first. */
  ListRecord: { request: ListRecordRequest; response: ListRecordResponse };
  /** The league's public key, and its signed heads and entry lists, newest first. */
  ListSignedNotes: { request: ListSignedNotesRequest; response: ListSignedNotesResponse };
  /** The latest restore, and how far the reconciliation has come. */
  GetRestore: { request: GetRestoreRequest; response: Restore };
  /** Ends the pause. Each wallet's history is read once more, and the payouts that it shows to be unpaid go on. */
  ResumePayouts: { request: ResumePayoutsRequest; response: Done };
  /** The open payouts that may have been paid after the backup, by list and place. */
  ListHeldPayouts: { request: ListHeldPayoutsRequest; response: ListHeldPayoutsResponse };
  /** Records a held payout as paid after the backup. Nothing is sent. */
  ConfirmPayoutPaid: { request: ConfirmPayoutPaidRequest; response: Done };
  /** Lifts a payout's hold on the admin's word. If it is approved, it is then paid. */
  ConfirmPayoutUnpaid: { request: ConfirmPayoutUnpaidRequest; response: Done };
  /** The payments in the wallets' histories that the backup did not know: the unexplained first, then oldest first. */
  ListFoundPayments: { request: ListFoundPaymentsRequest; response: ListFoundPaymentsResponse };
  /** Says that a found payment paid none of the held payouts, so that it no longer holds them up. */
  DismissFoundPayment: { request: DismissFoundPaymentRequest; response: Done };
  /** The games that are played in rooms. */
  ListRoomGames: { request: ListRoomGamesRequest; response: ListRoomGamesResponse };
  /** One room. Its players and admins see more of a dispute than others do. */
  GetRoom: { request: GetRoomRequest; response: Room };
  /** Rooms, without their logs: open ones by start time, or ended ones newest first. */
  ListRooms: { request: ListRoomsRequest; response: ListRoomsResponse };
  /** For the players and captains of a series that is to be rated and has not begun: what would keep it from that. */
  GetRoomOutlook: { request: GetRoomOutlookRequest; response: RoomOutlook };
  /** The agreed time as an iCalendar file. */
  ExportRoomCalendar: { request: ExportRoomCalendarRequest; response: Blob };
  /** Does the side's step, which also answers a claim that it did not show. */
  DoRoomStep: { request: DoRoomStepRequest; response: Room };
  /** Claims that the other side has missed its step. */
  ClaimNoShow: { request: ClaimNoShowRequest; response: Room };
  /** Picks the side's players from its lineup, before the series or between its games. */
  SetRoster: { request: SetRosterRequest; response: Room };
  /** Enters the next game of a series, or changes the winner of one that was entered. */
  EnterGame: { request: EnterGameRequest; response: Room };
  /** Takes back the last game that was entered. */
  RemoveGame: { request: RemoveGameRequest; response: Room };
  /** Sends in the final score, or a corrected one. If it is the score that the other side has sent, the match is settled. */
  ReportScore: { request: ReportScoreRequest; response: Room };
  /** Agrees to the other side's score, unless that is no longer the one given. */
  ConfirmScore: { request: ConfirmScoreRequest; response: Room };
  /** Proposes to move or cancel the match, or agrees if the other side has proposed the same. */
  ProposeInRoom: { request: ProposeInRoomRequest; response: Room };
  /** Declines or withdraws the proposal. Succeeds also if there is none. */
  DropRoomProposal: { request: DropRoomProposalRequest; response: Room };
  /** Records the restart of a game after a disconnect. One that the rules do not grant becomes a proposal, to which the other side agrees by the same call. */
  RestartGame: { request: RestartGameRequest; response: Room };
  /** Takes the match to the admins: contests a claim, objects to a score, or disputes a result, which stands until they rule. In a dispute that is open, it adds the side's own account. */
  Dispute: { request: DisputeRequest; response: Room };
  /** A week's board, fastest first. A week without a time is simply empty. */
  ListWeekBoard: { request: ListWeekBoardRequest; response: ListWeekBoardResponse };
  /** The weeks that are over and had an attempt, newest first. */
  ListPastWeeks: { request: ListPastWeeksRequest; response: ListPastWeeksResponse };
  /** A game's points ladder, most points first. */
  ListScorePoints: { request: ListScorePointsRequest; response: ListScorePointsResponse };
  /** A player's attempts in a week, fastest first. */
  ListWeekAttempts: { request: ListWeekAttemptsRequest; response: ListAttemptsResponse };
  /** One item for each game in which the player has been on a board. */
  ListPlayerScores: { request: ListPlayerScoresRequest; response: ListPlayerScoresResponse };
  /** 404 until the attempt is in the record, a moment after it was verified. */
  GetAttempt: { request: GetAttemptRequest; response: Attempt };
  /** The review queue: each player's fastest waiting time of a week, oldest week and then fastest first. */
  ListWaitingTimes: { request: ListWaitingTimesRequest; response: ListAttemptsResponse };
  /** The last struck first. */
  ListStruckTimes: { request: ListStruckTimesRequest; response: ListAttemptsResponse };
  /** Lets a time count that needs a review. Repeating it changes nothing. */
  ClearTime: { request: ClearTimeRequest; response: Attempt };
  /** Takes a time off its board. Repeating it changes only the reason. */
  StrikeTime: { request: StrikeTimeRequest; response: Attempt };
  /** Undoes a strike. A time that needed a review, and had none, still needs it. Repeating it changes nothing. */
  RestoreTime: { request: RestoreTimeRequest; response: Attempt };
  /** Every season, planned ones included, latest first. */
  ListSeasons: { request: ListSeasonsRequest; response: ListSeasonsResponse };
  /** One season. */
  GetSeason: { request: GetSeasonRequest; response: Season };
  /** A season's blocks, voided ones included, from the first on. */
  ListBlocks: { request: ListBlocksRequest; response: ListBlocksResponse };
  /** What each player has mined in a season, most first. Final once the review is closed. */
  ListMiners: { request: ListMinersRequest; response: ListMinersResponse };
  /** Clans by their Hashrate in a season, best first. A clan that has earned none is left out. */
  ListHashrates: { request: ListHashratesRequest; response: ListHashratesResponse };
  /** What a player has gathered over all seasons, and in the current one. */
  GetCareer: { request: GetCareerRequest; response: Career };
  /** What a match's result in force did to mining, Hashrate and the race. */
  GetMatchEffects: { request: GetMatchEffectsRequest; response: MatchEffects };
  /** What would come of a rated match of the caller's that started now. */
  GetMyOutlook: { request: GetMyOutlookRequest; response: Outlook };
  /** Plans the next season. Without `starts_ms`, Block 0 is now. */
  PlanSeason: { request: PlanSeasonRequest; response: Season };
  /** Changes a season. A field that is left out stays as it is. After Block 0 only the name, and until the end the weights, shares and limits, can change. */
  ChangeSeason: { request: ChangeSeasonRequest; response: Season };
  /** The season as a plan or a change would leave it, or the refusal. Nothing is stored. */
  PreviewSeason: { request: PreviewSeasonRequest; response: Season };
  /** Drops the last plan. */
  DropSeasonPlan: { request: DropSeasonPlanRequest; response: Done };
  /** Brings Block 0 of the next planned season forward to now. */
  OpenSeason: { request: OpenSeasonRequest; response: Season };
  /** For the review: the pairs of opponents between whom blocks were mined, most blocks first. */
  ListMiningPairs: { request: ListMiningPairsRequest; response: ListMiningPairsResponse };
  /** Voids the block of a match, in the review. The reason is public. */
  VoidBlock: { request: VoidBlockRequest; response: Block };
  /** Closes the review, which fixes each player's total. */
  CloseReview: { request: CloseReviewRequest; response: Season };
  /** Opens a table, with the caller as its host. */
  OpenTable: { request: OpenTableRequest; response: GameTable };
  /** The open tables that are posted, newest first. */
  ListTables: { request: ListTablesRequest; response: ListTablesResponse };
  /** The open tables at which the caller sits, or to which they are invited, newest first. */
  ListMyTables: { request: ListMyTablesRequest; response: ListTablesResponse };
  /** One table. Whoever knows its id can see and join it. */
  GetTable: { request: GetTableRequest; response: GameTable };
  /** Whether its match would be rated, with those who sit at it now. */
  GetTableOutlook: { request: GetTableOutlookRequest; response: TableOutlook };
  /** Takes a seat, or changes the faction of a caller who has one. */
  JoinTable: { request: JoinTableRequest; response: GameTable };
  /** Gives up a seat, or declines an invitation. If the host leaves, the table closes. */
  LeaveTable: { request: LeaveTableRequest; response: GameTable };
  /** Tells a player of the table at which the caller sits. It reserves no seat. */
  InviteToTable: { request: InviteToTableRequest; response: GameTable };
  /** The host gives a free seat to a bot, or frees a seat. */
  SetTableSeat: { request: SetTableSeatRequest; response: GameTable };
  /** The host starts the match of a full table. It answers once that has begun; after a refusal the table stays open. */
  StartTable: { request: StartTableRequest; response: GameTable };
  /** A season's points from rated free-for-alls, most first. */
  ListSeasonPoints: { request: ListSeasonPointsRequest; response: ListSeasonPointsResponse };
  /** What a player has looted in each such game of which they have finished a match. */
  ListLoot: { request: ListLootRequest; response: ListLootResponse };
  /** What a challenge to a team match can ask for. */
  GetTeamMatchTerms: { request: GetTeamMatchTermsRequest; response: TeamMatchTerms };
  /** Team matches, the latest start first; with `ended=false`, the earliest first. */
  ListTeamMatches: { request: ListTeamMatchesRequest; response: ListTeamMatchesResponse };
  /** Those that have not ended, in which the caller is named or leads a clan. The earliest first. */
  ListMyTeamMatches: { request: ListMyTeamMatchesRequest; response: ListTeamMatchesResponse };
  /** One team match. */
  GetTeamMatch: { request: GetTeamMatchRequest; response: TeamMatch };
  /** The agreed time as an iCalendar file. */
  ExportTeamMatchCalendar: { request: ExportTeamMatchCalendarRequest; response: Blob };
  /** For an owner or captain: their clan's members in one page, each with what keeps them from being named. */
  ListTeamCandidates: { request: ListTeamCandidatesRequest; response: ListTeamCandidatesResponse };
  /** An owner or captain replaces their clan's lineup, until the lock. */
  NameTeam: { request: NameTeamRequest; response: TeamMatch };
  /** An owner or captain offers to cancel, or accepts the other clan's offer, until the lock. */
  CancelTeamMatch: { request: CancelTeamMatchRequest; response: TeamMatch };
  /** Withdraws or declines an offer to cancel. Succeeds also if there is none. */
  KeepTeamMatch: { request: KeepTeamMatchRequest; response: TeamMatch };
  /** Voids a team match and all its boards for good, before its start or after its end. */
  VoidTeamMatch: { request: VoidTeamMatchRequest; response: TeamMatch };
  /** The week's track, how to join, and whether a server is online. */
  GetTmnf: { request: GetTmnfRequest; response: Tmnf };
  /** The weeks that had a track, newest first. */
  ListTmnfWeeks: { request: ListTmnfWeeksRequest; response: ListTmnfWeeksResponse };
  /** A track that is or was a week's. */
  GetTrack: { request: GetTrackRequest; response: Track };
  /** Whether the caller's login is linked, and their open code. */
  GetTmnfLink: { request: GetTmnfLinkRequest; response: TmnfLink };
  /** Issues a code for the login among the caller's gamer tags. It replaces their open one. */
  IssueLinkCode: { request: IssueLinkCodeRequest; response: TmnfLink };
  /** Ends the caller's link, and their open code. Times that counted stay. */
  UnlinkMyLogin: { request: UnlinkMyLoginRequest; response: TmnfLink };
  /** The finishes driven while the caller's login was linked, newest first. */
  ListMyFinishes: { request: ListMyFinishesRequest; response: ListMyFinishesResponse };
  /** Says that the server is there and what it has, and learns which track it should play. */
  PostHeartbeat: { request: PostHeartbeatRequest; response: Orders };
  /** Stores and judges finishes and chat lines, the lines first. A finish that was posted before keeps its verdict. */
  PostServerReport: { request: PostServerReportRequest; response: Replies };
  /** The servers with their tracks, and the queue. */
  GetTmnfDesk: { request: GetTmnfDeskRequest; response: TmnfDesk };
  /** Issues a key for a game server. Only this answer holds it, and a repeat under one Idempotency-Key does not. */
  IssueServerKey: { request: IssueServerKeyRequest; response: ServerKey };
  /** Revokes a server's key at once. The times that it posted stay. */
  RevokeServerKey: { request: RevokeServerKeyRequest; response: Done };
  /** Sets the public text on how to join the server. */
  SetJoiningText: { request: SetJoiningTextRequest; response: Done };
  /** Sets this week's track at once, unless the week has a time. */
  SetWeekTrack: { request: SetWeekTrackRequest; response: Done };
  /** Replaces the queue of tracks for the coming weeks. */
  SetTrackQueue: { request: SetTrackQueueRequest; response: Done };
  /** Ends a player's link, such as that of an account whose key is lost, so that the login can be linked anew. */
  UnlinkLogin: { request: UnlinkLoginRequest; response: Done };
  /** The caller's tournament games that cannot start yet, because one of their players is in another live game. */
  ListMyWaitingGames: { request: ListMyWaitingGamesRequest; response: ListMyWaitingGamesResponse };
  /** Declines a game of a survival format: a refereed one before its first move, a room before the caller has checked in. */
  DeclineMatch: { request: DeclineMatchRequest; response: Match };
  /** Pairings in the order of issue, then the spots that are yet to be filled. */
  ListPairings: { request: ListPairingsRequest; response: ListPairingsResponse };
  /** The standings now, and those of the groups. */
  GetTournamentStandings: { request: GetTournamentStandingsRequest; response: TournamentStandings };
  /** The lots that have been drawn, oldest first. */
  ListLots: { request: ListLotsRequest; response: ListLotsResponse };
  /** For each running tournament that the caller is still in, what they play or wait for. */
  ListMyNextMatches: { request: ListMyNextMatchesRequest; response: ListMyNextMatchesResponse };
  /** The standings as a spreadsheet. */
  ExportStandingsCsv: { request: ExportStandingsCsvRequest; response: Blob };
  /** Every game as a spreadsheet. */
  ExportResultsCsv: { request: ExportResultsCsvRequest; response: Blob };
  /** The tournament, its entries, draw, pairings, lots and standings in one file. */
  ExportResultsJson: { request: ExportResultsJsonRequest; response: Blob };
  /** The finished games of a chess tournament. */
  ExportTournamentPgn: { request: ExportTournamentPgnRequest; response: Blob };
  /** Asks the directors to rule on one of the caller's open games. */
  CallDirector: { request: CallDirectorRequest; response: Done };
  /** What waits for a director, and what directors have done. */
  GetDesk: { request: GetDeskRequest; response: Desk };
  /** A file of evidence from one of the tournament's rooms. */
  GetDeskEvidence: { request: GetDeskEvidenceRequest; response: Blob };
  /** Lets round 1 begin, now. */
  StartTournament: { request: StartTournamentRequest; response: Tournament };
  /** Pauses or resumes all deadlines. While paused, no match starts. */
  PauseTournament: { request: PauseTournamentRequest; response: Tournament };
  /** Ends it without places, at any time before it is finished. The reason is public. */
  CancelTournament: { request: CancelTournamentRequest; response: Tournament };
  /** Withdraws or disqualifies an entry. */
  DismissEntry: { request: DismissEntryRequest; response: TournamentEntry };
  /** Enters the result of an open game, or corrects one until a match that depends on it has begun. */
  EnterResult: { request: EnterResultRequest; response: TournamentPairing };
  /** Gives an open game's deadlines more time. */
  ExtendDeadline: { request: ExtendDeadlineRequest; response: TournamentPairing };
  /** Takes an item off the desk without changing a result. That upholds a result that is disputed. */
  DismissDeskItem: { request: DismissDeskItemRequest; response: Done };
  /** The formats, the games that suit them, and what a new tournament starts from. */
  GetTournamentCatalogue: { request: GetTournamentCatalogueRequest; response: TournamentCatalogue };
  /** Tournaments and cups. A draft is listed only to those who run it. */
  ListTournaments: { request: ListTournamentsRequest; response: ListTournamentsResponse };
  /** The names of up to 200 tournaments. Unknown ids, and the drafts of others, are left out. */
  ListTournamentNames: { request: ListTournamentNamesRequest; response: ListTournamentNamesResponse };
  /** One tournament. */
  GetTournament: { request: GetTournamentRequest; response: Tournament };
  /** Its times as an iCalendar file. */
  ExportTournamentCalendar: { request: ExportTournamentCalendarRequest; response: Blob };
  /** What is wrong with a plan, field by field. It stores nothing. */
  CheckTournamentPlan: { request: CheckTournamentPlanRequest; response: PlanCheck };
  /** What each format that suits the plan's game would be like with this many entries. */
  ForecastFormats: { request: ForecastFormatsRequest; response: ForecastFormatsResponse };
  /** Creates a draft. */
  CreateTournament: { request: CreateTournamentRequest; response: Tournament };
  /** Replaces the plan, until sign-up closes. */
  UpdateTournament: { request: UpdateTournamentRequest; response: Tournament };
  /** Deletes a draft. */
  DeleteTournament: { request: DeleteTournamentRequest; response: Done };
  /** Publishes a draft and opens its sign-up. */
  OpenTournament: { request: OpenTournamentRequest; response: Tournament };
  /** Closes sign-up now. */
  CloseSignUp: { request: CloseSignUpRequest; response: Tournament };
  /** Names the directors, at any time. The organiser and admins always are. */
  SetDirectors: { request: SetDirectorsRequest; response: Tournament };
  /** The entries: by seed after the draw, and before it in the order of signing up. */
  ListEntries: { request: ListEntriesRequest; response: ListEntriesResponse };
  /** Enters the caller, or a lineup that they captain. After the close, as a latecomer where that was announced. */
  SignUp: { request: SignUpRequest; response: TournamentEntry };
  /** Withdraws the caller's entry, at any time. */
  WithdrawEntry: { request: WithdrawEntryRequest; response: Done };
  /** Confirms the caller's entry during check-in. */
  CheckInEntry: { request: CheckInEntryRequest; response: TournamentEntry };
  /** Reads an entry list, sent as the request's body, and says what each row would enter. It stores nothing. */
  PreviewEntryList: { request: PreviewEntryListRequest; response: EntryListPreview };
  /** For the organiser: enters up to 200 players or lineups, all or none, until the close. They count as checked in. Those who have entered already stay as they are. */
  AddEntries: { request: AddEntriesRequest; response: Tournament };
  /** Removes an entry, until the close. */
  RemoveEntry: { request: RemoveEntryRequest; response: Tournament };
  /** All that is needed to recompute the draw. From the close on. */
  GetDraw: { request: GetDrawRequest; response: Draw };
  /** The caller's trust rank, and how it adds up. */
  GetMyTrust: { request: GetMyTrustRequest; response: TrustRank };
  /** Whether a player is Trusted. Their rank is for them and the admins alone. */
  GetPlayerTrust: { request: GetPlayerTrustRequest; response: PlayerTrust };
  /** A player's trust rank, and how it adds up. */
  GetAccountTrust: { request: GetAccountTrustRequest; response: TrustRank };
  /** Those whom the caller lists as opponents, or those who wait to be listed back. Newest first. */
  ListOpponents: { request: ListOpponentsRequest; response: ListOpponentsResponse };
  /** Whether the caller and another player list each other. */
  GetOpponent: { request: GetOpponentRequest; response: OpponentListing };
  /** Puts a player on the caller's list. Repeating it changes nothing. */
  AddOpponent: { request: AddOpponentRequest; response: OpponentListing };
  /** Takes a player off the caller's list. Repeating it changes nothing. */
  RemoveOpponent: { request: RemoveOpponentRequest; response: OpponentListing };
  /** Names a member, or ends a membership. An admin is always a member. */
  SetMembership: { request: SetMembershipRequest; response: Account };
  /** Says what `ImportMembers` would do with each line of a list, and changes nothing. */
  PreviewMemberList: { request: PreviewMemberListRequest; response: MemberListReport };
  /** Names everyone on a list as a member. Lines with a fault are reported and left out. */
  ImportMembers: { request: ImportMembersRequest; response: MemberListReport };
  /** The keys that will be members once they sign in. */
  ListAwaitedMembers: { request: ListAwaitedMembersRequest; response: ListAwaitedMembersResponse };
  /** Takes a key off the awaited ones. */
  RemoveAwaitedMember: { request: RemoveAwaitedMemberRequest; response: Done };
  /** Makes an invitation link, `/join#SECRET`. Only this answer holds the secret. */
  CreateMemberLink: { request: CreateMemberLinkRequest; response: MemberLink };
  /** Invitation links, newest first. */
  ListMemberLinks: { request: ListMemberLinksRequest; response: ListMemberLinksResponse };
  /** Stops an invitation link. Those who have used it stay members. */
  RevokeMemberLink: { request: RevokeMemberLinkRequest; response: MemberLink };
  /** Makes the caller a member. It spends no use on someone who is one already. */
  ClaimMemberLink: { request: ClaimMemberLinkRequest; response: Account };
  /** Whether the caller's name and picture follow their Nostr profile, and how the last look at it went. */
  GetNostrProfile: { request: GetNostrProfileRequest; response: NostrProfile };
  /** Turns following on or off. Turning it on, even if it is, has the profile fetched and applied afresh. */
  FollowNostrProfile: { request: FollowNostrProfileRequest; response: NostrProfile };
  /** The caller's gamer tags and Lightning address. Nobody else can read them. */
  GetPrivateDetails: { request: GetPrivateDetailsRequest; response: PrivateDetails };
  /** Sets the tags that are given, and leaves those of other platforms as they are. */
  SetGamerTags: { request: SetGamerTagsRequest; response: PrivateDetails };
  /** Sets or removes the caller's Lightning address. */
  SetLightningAddress: { request: SetLightningAddressRequest; response: PrivateDetails };
  /** Whether the league has a name and members. */
  GetLeagueSetup: { request: GetLeagueSetupRequest; response: LeagueSetup };
  /** Asks each of the league's relays for a profile, and says which answer. */
  CheckRelays: { request: CheckRelaysRequest; response: CheckRelaysResponse };
  /** Reports a player to the admins. The player never learns by whom. */
  ReportPlayer: { request: ReportPlayerRequest; response: PlayerReportReceipt };
  /** Open reports oldest first, any others newest first. */
  ListPlayerReports: { request: ListPlayerReportsRequest; response: ListPlayerReportsResponse };
  /** Dismisses a report, marks it as handled, or opens it again. */
  DecidePlayerReport: { request: DecidePlayerReportRequest; response: Done };
}
export const routes = {
  SignIn: ["POST", "/api/v1/sign-in"],
  SignInToDemo: ["POST", "/api/v1/demo/sign-in"],
  SignOut: ["POST", "/api/v1/sign-out"],
  GetMe: ["GET", "/api/v1/me"],
  UpdateMe: ["PATCH", "/api/v1/me"],
  ExportMe: ["GET", "/api/v1/me/export"],
  DeleteMe: ["DELETE", "/api/v1/me"],
  GetPlayer: ["GET", "/api/v1/players/{id}"],
  ListPlayers: ["GET", "/api/v1/players"],
  GetLeague: ["GET", "/api/v1/league"],
  SetOffer: ["PUT", "/api/v1/admin/league"],
  ListAccounts: ["GET", "/api/v1/admin/players"],
  GetAccount: ["GET", "/api/v1/admin/players/{id}"],
  ModerateProfile: ["PATCH", "/api/v1/admin/players/{id}"],
  SetRoles: ["PUT", "/api/v1/admin/players/{id}/roles"],
  SuspendPlayer: ["PUT", "/api/v1/admin/players/{id}/suspension"],
  LiftSuspension: ["DELETE", "/api/v1/admin/players/{id}/suspension"],
  ListRoleUses: ["GET", "/api/v1/admin/log"],
  ClaimAdminLink: ["POST", "/api/v1/me/claim-admin"],
  ListBlockfillWeeks: ["GET", "/api/v1/blockfill/weeks"],
  SetBlockfillWeek: ["PUT", "/api/v1/admin/blockfill/weeks/{id}"],
  IssueSeed: ["POST", "/api/v1/blockfill/runs"],
  StartRun: ["POST", "/api/v1/blockfill/runs/{id}/start"],
  SubmitRun: ["POST", "/api/v1/blockfill/runs/{id}/submission"],
  GetRun: ["GET", "/api/v1/blockfill/runs/{id}"],
  ListMyRuns: ["GET", "/api/v1/me/blockfill-runs"],
  GetChallengeLimits: ["GET", "/api/v1/challenge-limits"],
  CreateChallenge: ["POST", "/api/v1/challenges"],
  AcceptChallenge: ["POST", "/api/v1/challenges/{id}/accept"],
  DeclineChallenge: ["POST", "/api/v1/challenges/{id}/decline"],
  WithdrawChallenge: ["DELETE", "/api/v1/challenges/{id}"],
  GetChallenge: ["GET", "/api/v1/challenges/{id}"],
  ListMyChallenges: ["GET", "/api/v1/me/challenges"],
  GetChallengeOutlook: ["GET", "/api/v1/challenges/{id}/outlook"],
  PreviewChallenge: ["GET", "/api/v1/me/challenge-preview"],
  GetChatLimits: ["GET", "/api/v1/chat/limits"],
  ListChatChannels: ["GET", "/api/v1/chat/channels"],
  GetChatHiding: ["GET", "/api/v1/chat/channels/{channel}/hidden"],
  ListChatPolls: ["GET", "/api/v1/chat/channels/{channel}/polls"],
  EnterChatPoll: ["POST", "/api/v1/chat/channels/{channel}/polls"],
  GetChatMutes: ["GET", "/api/v1/me/mutes"],
  SetChatMute: ["PUT", "/api/v1/me/mutes/{id}"],
  SetChatMessageHidden: ["PUT", "/api/v1/admin/chat/messages/{message_id}"],
  SetChatAuthorHidden: ["PUT", "/api/v1/admin/chat/authors/{id}"],
  ListHiddenChat: ["GET", "/api/v1/admin/chat/hidden"],
  ListClans: ["GET", "/api/v1/clans"],
  GetClan: ["GET", "/api/v1/clans/{id}"],
  GetPlayerClan: ["GET", "/api/v1/players/{id}/clan"],
  ListClanMemberships: ["GET", "/api/v1/clan-memberships"],
  ListLineups: ["GET", "/api/v1/lineups"],
  FoundClan: ["POST", "/api/v1/clans"],
  UpdateClan: ["PATCH", "/api/v1/clans/{id}"],
  DisbandClan: ["DELETE", "/api/v1/clans/{id}"],
  LeaveClan: ["POST", "/api/v1/clans/{id}/leave"],
  RemoveFromClan: ["DELETE", "/api/v1/clans/{id}/members/{player_id}"],
  SetClanRole: ["PUT", "/api/v1/clans/{id}/members/{player_id}/role"],
  SetLineup: ["PUT", "/api/v1/clans/{id}/lineups/{game}/{mode}"],
  ModerateClan: ["PATCH", "/api/v1/admin/clans/{id}"],
  ListClanApproaches: ["GET", "/api/v1/me/clan-approaches"],
  InviteToClan: ["POST", "/api/v1/clans/{id}/invitations"],
  WithdrawClanInvitation: ["DELETE", "/api/v1/clans/{id}/invitations/{player_id}"],
  AcceptClanInvitation: ["POST", "/api/v1/clans/{id}/invitation/accept"],
  DeclineClanInvitation: ["POST", "/api/v1/clans/{id}/invitation/decline"],
  AskToJoinClan: ["POST", "/api/v1/clans/{id}/request"],
  WithdrawRequestToJoinClan: ["DELETE", "/api/v1/clans/{id}/request"],
  ApproveRequestToJoinClan: ["POST", "/api/v1/clans/{id}/requests/{player_id}/approve"],
  DeclineRequestToJoinClan: ["POST", "/api/v1/clans/{id}/requests/{player_id}/decline"],
  ListCups: ["GET", "/api/v1/cups"],
  GetCupSchedule: ["GET", "/api/v1/tournaments/{id}/schedule"],
  ProposeCupTimes: ["PUT", "/api/v1/tournaments/{id}/pairings/{pairing_id}/proposal"],
  AcceptCupTime: ["POST", "/api/v1/tournaments/{id}/pairings/{pairing_id}/proposal/accept"],
  DropCupProposal: ["DELETE", "/api/v1/tournaments/{id}/pairings/{pairing_id}/proposal"],
  AddEvidence: ["POST", "/api/v1/rooms/{id}/evidence"],
  GetEvidence: ["GET", "/api/v1/admin/evidence/{id}"],
  ListDisputes: ["GET", "/api/v1/admin/disputes"],
  ListDuelCounts: ["GET", "/api/v1/duels"],
  ListLookingPlayers: ["GET", "/api/v1/duels/{game}/looking"],
  GetMyDuels: ["GET", "/api/v1/me/duels"],
  SetDuelSetup: ["PUT", "/api/v1/me/duels/{game}"],
  JoinDuelQueue: ["POST", "/api/v1/duel-queue"],
  LeaveDuelQueue: ["DELETE", "/api/v1/duel-queue"],
  CreateDuelInvite: ["POST", "/api/v1/duel-invites"],
  GetDuelInvite: ["GET", "/api/v1/duel-invites/{id}"],
  AcceptDuelInvite: ["POST", "/api/v1/duel-invites/{id}/accept"],
  DropDuelInvite: ["DELETE", "/api/v1/duel-invites/{id}"],
  OfferRoomRematch: ["POST", "/api/v1/rooms/{id}/rematch"],
  PressReady: ["POST", "/api/v1/ready-checks/{id}/ready"],
  DeclineReadyCheck: ["POST", "/api/v1/ready-checks/{id}/decline"],
  GetMyConduct: ["GET", "/api/v1/me/conduct"],
  GetConduct: ["GET", "/api/v1/admin/players/{id}/conduct"],
  LinkAccounts: ["POST", "/api/v1/admin/players/{id}/links"],
  UnlinkAccount: ["DELETE", "/api/v1/admin/players/{id}/link"],
  VetForPrizes: ["POST", "/api/v1/admin/prize-vetting"],
  PreviewLinks: ["POST", "/api/v1/admin/players/{id}/links-preview"],
  PreviewVoidResults: ["POST", "/api/v1/admin/players/{id}/void-preview"],
  VoidResults: ["POST", "/api/v1/admin/players/{id}/void-results"],
  ListGames: ["GET", "/api/v1/games"],
  GetMatch: ["GET", "/api/v1/matches/{id}"],
  ListMatches: ["GET", "/api/v1/matches"],
  ListMyMatches: ["GET", "/api/v1/me/matches"],
  Resign: ["POST", "/api/v1/matches/{id}/resign"],
  OfferDraw: ["POST", "/api/v1/matches/{id}/draw"],
  DeclineDraw: ["DELETE", "/api/v1/matches/{id}/draw"],
  ClaimWin: ["POST", "/api/v1/matches/{id}/claim"],
  TakeBack: ["POST", "/api/v1/matches/{id}/takeback"],
  StartPractice: ["POST", "/api/v1/practice"],
  ListViews: ["GET", "/api/v1/matches/{id}/views"],
  ExportPgn: ["GET", "/api/v1/matches/{id}/pgn"],
  VoidMatch: ["POST", "/api/v1/admin/matches/{id}/void"],
  CorrectMatch: ["POST", "/api/v1/admin/matches/{id}/correct"],
  ListRules: ["GET", "/api/v1/rules"],
  PlayMove: ["POST", "/api/v1/matches/{id}/moves"],
  AdvanceClock: ["POST", "/api/v1/sandbox/clock"],
  GetLobbies: ["GET", "/api/v1/tournaments/{id}/lobbies"],
  ListMyHeats: ["GET", "/api/v1/tournaments/{id}/my-heats"],
  AddHeatScreenshot: ["POST", "/api/v1/tournaments/{id}/heats/{pairing_id}/screenshots"],
  GetHeatScreenshot: ["GET", "/api/v1/tournaments/{id}/screenshots/{screenshot_id}"],
  ReportHeat: ["PUT", "/api/v1/tournaments/{id}/heats/{pairing_id}/report"],
  ListBoardTimes: ["GET", "/api/v1/tournaments/{id}/board"],
  SettleBoard: ["POST", "/api/v1/tournaments/{id}/board/settlement"],
  ListNotices: ["GET", "/api/v1/me/inbox"],
  ReadNotices: ["POST", "/api/v1/me/inbox/read"],
  JoinQueue: ["POST", "/api/v1/queue"],
  LeaveQueue: ["DELETE", "/api/v1/queue"],
  GetMySearch: ["GET", "/api/v1/queue"],
  GetLobby: ["GET", "/api/v1/lobby"],
  CreateInvite: ["POST", "/api/v1/invites"],
  GetInvite: ["GET", "/api/v1/invites/{id}"],
  ListPostedInvites: ["GET", "/api/v1/invites"],
  ListMyInvites: ["GET", "/api/v1/me/invites"],
  AcceptInvite: ["POST", "/api/v1/invites/{id}/accept"],
  DeclineInvite: ["POST", "/api/v1/invites/{id}/decline"],
  WithdrawInvite: ["DELETE", "/api/v1/invites/{id}"],
  SetLookingToPlay: ["PUT", "/api/v1/me/looking/{game}"],
  ListLookingToPlay: ["GET", "/api/v1/looking/{game}"],
  OfferRematch: ["POST", "/api/v1/matches/{id}/rematch"],
  GetNostrMessaging: ["GET", "/api/v1/me/nostr-messages"],
  ChooseNostrMessageKind: ["PUT", "/api/v1/me/nostr-messages/kinds/{kind}"],
  SendTestNostrMessage: ["POST", "/api/v1/me/nostr-messages/test"],
  ListMusicTracks: ["GET", "/api/v1/music/tracks"],
  DownloadMusicTrack: ["GET", "/api/v1/music/tracks/{id}/midi"],
  GetPot: ["GET", "/api/v1/tournaments/{id}/pot"],
  ConnectPotWallet: ["PUT", "/api/v1/tournaments/{id}/pot/wallet"],
  DisconnectPotWallet: ["DELETE", "/api/v1/tournaments/{id}/pot/wallet"],
  CheckPotWallet: ["POST", "/api/v1/tournaments/{id}/pot/wallet/check"],
  CreateTopUp: ["POST", "/api/v1/top-ups"],
  CreateMyTopUp: ["POST", "/api/v1/me/top-ups"],
  GetTopUp: ["GET", "/api/v1/top-ups/{id}"],
  ListSeasonPayouts: ["GET", "/api/v1/seasons/{season}/payouts"],
  GetMyWinnings: ["GET", "/api/v1/me/winnings"],
  CheckMyAddress: ["POST", "/api/v1/me/winnings/check-address"],
  ListPayoutLists: ["GET", "/api/v1/admin/payout-lists"],
  GetPayoutList: ["GET", "/api/v1/admin/payout-lists/{id}"],
  ApprovePayouts: ["POST", "/api/v1/admin/payout-lists/{id}/approve"],
  WithdrawApproval: ["POST", "/api/v1/admin/payout-lists/{id}/withdraw"],
  ListStuckPayouts: ["GET", "/api/v1/admin/stuck-payouts"],
  ResolvePayout: ["POST", "/api/v1/admin/payouts/{id}/resolve"],
  GetLeagueWallet: ["GET", "/api/v1/admin/league-wallet"],
  ConnectLeagueWallet: ["PUT", "/api/v1/admin/league-wallet"],
  CheckLeagueWallet: ["POST", "/api/v1/admin/league-wallet/check"],
  ExportLedger: ["GET", "/api/v1/admin/ledger.csv"],
  CreateSandboxWallet: ["POST", "/api/v1/sandbox/wallets"],
  PaySandboxTopUp: ["POST", "/api/v1/sandbox/top-ups/{id}/pay"],
  GetRace: ["GET", "/api/v1/seasons/{season}/race"],
  ListRacers: ["GET", "/api/v1/seasons/{season}/racers"],
  ChooseClub: ["PUT", "/api/v1/me/club"],
  ChangeRace: ["PATCH", "/api/v1/admin/seasons/{season}/race"],
  CloseRace: ["POST", "/api/v1/admin/seasons/{season}/close-race"],
  ListRaceFlags: ["GET", "/api/v1/admin/race/flags"],
  DismissRaceFlags: ["DELETE", "/api/v1/admin/race/flags/{id}"],
  ListRestrictions: ["GET", "/api/v1/admin/race/restrictions"],
  RestrictPlayer: ["PUT", "/api/v1/admin/race/restrictions/{id}"],
  LiftRestriction: ["DELETE", "/api/v1/admin/race/restrictions/{id}"],
  ListWeeklyPosts: ["GET", "/api/v1/admin/race/posts"],
  ResendWeeklyPost: ["POST", "/api/v1/admin/seasons/{season}/resend-post"],
  ListLadders: ["GET", "/api/v1/ladders"],
  ListPlayerRatings: ["GET", "/api/v1/players/{id}/ratings"],
  ListRatingHistory: ["GET", "/api/v1/players/{id}/rating-history"],
  ListLadder: ["GET", "/api/v1/ladders/{game}/{mode}"],
  ListMatchRatings: ["GET", "/api/v1/matches/{id}/ratings"],
  ListRecord: ["GET", "/api/v1/record"],
  ListSignedNotes: ["GET", "/api/v1/record/signed"],
  GetRestore: ["GET", "/api/v1/admin/restore"],
  ResumePayouts: ["POST", "/api/v1/admin/restore/resume"],
  ListHeldPayouts: ["GET", "/api/v1/admin/held-payouts"],
  ConfirmPayoutPaid: ["POST", "/api/v1/admin/payouts/{id}/confirm-paid"],
  ConfirmPayoutUnpaid: ["POST", "/api/v1/admin/payouts/{id}/confirm-unpaid"],
  ListFoundPayments: ["GET", "/api/v1/admin/found-payments"],
  DismissFoundPayment: ["POST", "/api/v1/admin/found-payments/{id}/dismiss"],
  ListRoomGames: ["GET", "/api/v1/room-games"],
  GetRoom: ["GET", "/api/v1/rooms/{id}"],
  ListRooms: ["GET", "/api/v1/rooms"],
  GetRoomOutlook: ["GET", "/api/v1/rooms/{id}/outlook"],
  ExportRoomCalendar: ["GET", "/api/v1/rooms/{id}/calendar"],
  DoRoomStep: ["POST", "/api/v1/rooms/{id}/steps"],
  ClaimNoShow: ["POST", "/api/v1/rooms/{id}/no-show"],
  SetRoster: ["PUT", "/api/v1/rooms/{id}/roster"],
  EnterGame: ["PUT", "/api/v1/rooms/{id}/games/{number}"],
  RemoveGame: ["DELETE", "/api/v1/rooms/{id}/games/{number}"],
  ReportScore: ["POST", "/api/v1/rooms/{id}/report"],
  ConfirmScore: ["POST", "/api/v1/rooms/{id}/confirm"],
  ProposeInRoom: ["POST", "/api/v1/rooms/{id}/proposal"],
  DropRoomProposal: ["DELETE", "/api/v1/rooms/{id}/proposal"],
  RestartGame: ["POST", "/api/v1/rooms/{id}/restarts"],
  Dispute: ["POST", "/api/v1/rooms/{id}/dispute"],
  ListWeekBoard: ["GET", "/api/v1/scores/{game}/weeks/{week}"],
  ListPastWeeks: ["GET", "/api/v1/scores/{game}/weeks"],
  ListScorePoints: ["GET", "/api/v1/scores/{game}/points"],
  ListWeekAttempts: ["GET", "/api/v1/scores/{game}/weeks/{week}/players/{player_id}"],
  ListPlayerScores: ["GET", "/api/v1/players/{id}/scores"],
  GetAttempt: ["GET", "/api/v1/attempts/{id}"],
  ListWaitingTimes: ["GET", "/api/v1/admin/times/waiting"],
  ListStruckTimes: ["GET", "/api/v1/admin/times/struck"],
  ClearTime: ["POST", "/api/v1/admin/times/{id}/clear"],
  StrikeTime: ["POST", "/api/v1/admin/times/{id}/strike"],
  RestoreTime: ["POST", "/api/v1/admin/times/{id}/restore"],
  ListSeasons: ["GET", "/api/v1/seasons"],
  GetSeason: ["GET", "/api/v1/seasons/{season}"],
  ListBlocks: ["GET", "/api/v1/seasons/{season}/blocks"],
  ListMiners: ["GET", "/api/v1/seasons/{season}/miners"],
  ListHashrates: ["GET", "/api/v1/seasons/{season}/hashrates"],
  GetCareer: ["GET", "/api/v1/players/{id}/career"],
  GetMatchEffects: ["GET", "/api/v1/matches/{id}/effects"],
  GetMyOutlook: ["GET", "/api/v1/me/outlook"],
  PlanSeason: ["POST", "/api/v1/admin/seasons"],
  ChangeSeason: ["PATCH", "/api/v1/admin/seasons/{season}"],
  PreviewSeason: ["POST", "/api/v1/admin/season-preview"],
  DropSeasonPlan: ["DELETE", "/api/v1/admin/seasons/{season}"],
  OpenSeason: ["POST", "/api/v1/admin/seasons/{season}/open"],
  ListMiningPairs: ["GET", "/api/v1/admin/seasons/{season}/pairs"],
  VoidBlock: ["POST", "/api/v1/admin/blocks/{id}/void"],
  CloseReview: ["POST", "/api/v1/admin/seasons/{season}/close-review"],
  OpenTable: ["POST", "/api/v1/tables"],
  ListTables: ["GET", "/api/v1/tables"],
  ListMyTables: ["GET", "/api/v1/me/tables"],
  GetTable: ["GET", "/api/v1/tables/{id}"],
  GetTableOutlook: ["GET", "/api/v1/tables/{id}/outlook"],
  JoinTable: ["POST", "/api/v1/tables/{id}/join"],
  LeaveTable: ["POST", "/api/v1/tables/{id}/leave"],
  InviteToTable: ["POST", "/api/v1/tables/{id}/invitations"],
  SetTableSeat: ["PUT", "/api/v1/tables/{id}/seats/{seat}"],
  StartTable: ["POST", "/api/v1/tables/{id}/start"],
  ListSeasonPoints: ["GET", "/api/v1/seasons/{season}/points/{game}"],
  ListLoot: ["GET", "/api/v1/players/{id}/loot"],
  GetTeamMatchTerms: ["GET", "/api/v1/team-match-terms"],
  ListTeamMatches: ["GET", "/api/v1/team-matches"],
  ListMyTeamMatches: ["GET", "/api/v1/me/team-matches"],
  GetTeamMatch: ["GET", "/api/v1/team-matches/{id}"],
  ExportTeamMatchCalendar: ["GET", "/api/v1/team-matches/{id}/calendar"],
  ListTeamCandidates: ["GET", "/api/v1/team-matches/{id}/candidates"],
  NameTeam: ["PUT", "/api/v1/team-matches/{id}/lineup"],
  CancelTeamMatch: ["POST", "/api/v1/team-matches/{id}/cancel"],
  KeepTeamMatch: ["DELETE", "/api/v1/team-matches/{id}/cancel"],
  VoidTeamMatch: ["POST", "/api/v1/admin/team-matches/{id}/void"],
  GetTmnf: ["GET", "/api/v1/tmnf"],
  ListTmnfWeeks: ["GET", "/api/v1/tmnf/weeks"],
  GetTrack: ["GET", "/api/v1/tmnf/tracks/{uid}"],
  GetTmnfLink: ["GET", "/api/v1/me/tmnf-link"],
  IssueLinkCode: ["POST", "/api/v1/me/tmnf-link"],
  UnlinkMyLogin: ["DELETE", "/api/v1/me/tmnf-link"],
  ListMyFinishes: ["GET", "/api/v1/me/tmnf-finishes"],
  PostHeartbeat: ["POST", "/api/v1/tmnf/server/heartbeat"],
  PostServerReport: ["POST", "/api/v1/tmnf/server/reports"],
  GetTmnfDesk: ["GET", "/api/v1/admin/tmnf"],
  IssueServerKey: ["POST", "/api/v1/admin/tmnf/servers"],
  RevokeServerKey: ["DELETE", "/api/v1/admin/tmnf/servers/{id}"],
  SetJoiningText: ["PUT", "/api/v1/admin/tmnf/joining"],
  SetWeekTrack: ["PUT", "/api/v1/admin/tmnf/track"],
  SetTrackQueue: ["PUT", "/api/v1/admin/tmnf/queue"],
  UnlinkLogin: ["DELETE", "/api/v1/admin/tmnf/links/{id}"],
  ListMyWaitingGames: ["GET", "/api/v1/me/waiting-games"],
  DeclineMatch: ["POST", "/api/v1/matches/{id}/decline"],
  ListPairings: ["GET", "/api/v1/tournaments/{id}/pairings"],
  GetTournamentStandings: ["GET", "/api/v1/tournaments/{id}/standings"],
  ListLots: ["GET", "/api/v1/tournaments/{id}/lots"],
  ListMyNextMatches: ["GET", "/api/v1/me/next-matches"],
  ExportStandingsCsv: ["GET", "/api/v1/tournaments/{id}/standings.csv"],
  ExportResultsCsv: ["GET", "/api/v1/tournaments/{id}/results.csv"],
  ExportResultsJson: ["GET", "/api/v1/tournaments/{id}/results.json"],
  ExportTournamentPgn: ["GET", "/api/v1/tournaments/{id}/games.pgn"],
  CallDirector: ["POST", "/api/v1/tournaments/{id}/pairings/{pairing_id}/games/{number}/call"],
  GetDesk: ["GET", "/api/v1/tournaments/{id}/desk"],
  GetDeskEvidence: ["GET", "/api/v1/tournaments/{id}/desk/evidence/{evidence_id}"],
  StartTournament: ["POST", "/api/v1/tournaments/{id}/start"],
  PauseTournament: ["PUT", "/api/v1/tournaments/{id}/paused"],
  CancelTournament: ["POST", "/api/v1/tournaments/{id}/cancel"],
  DismissEntry: ["POST", "/api/v1/tournaments/{id}/entries/{entry_id}/dismissal"],
  EnterResult: ["PUT", "/api/v1/tournaments/{id}/pairings/{pairing_id}/games/{number}"],
  ExtendDeadline: ["POST", "/api/v1/tournaments/{id}/pairings/{pairing_id}/games/{number}/extension"],
  DismissDeskItem: ["DELETE", "/api/v1/tournaments/{id}/desk/{item_id}"],
  GetTournamentCatalogue: ["GET", "/api/v1/tournament-catalogue"],
  ListTournaments: ["GET", "/api/v1/tournaments"],
  ListTournamentNames: ["GET", "/api/v1/tournament-names"],
  GetTournament: ["GET", "/api/v1/tournaments/{id}"],
  ExportTournamentCalendar: ["GET", "/api/v1/tournaments/{id}/calendar"],
  CheckTournamentPlan: ["POST", "/api/v1/tournament-plans/check"],
  ForecastFormats: ["POST", "/api/v1/tournament-plans/forecast"],
  CreateTournament: ["POST", "/api/v1/tournaments"],
  UpdateTournament: ["PUT", "/api/v1/tournaments/{id}"],
  DeleteTournament: ["DELETE", "/api/v1/tournaments/{id}"],
  OpenTournament: ["POST", "/api/v1/tournaments/{id}/open"],
  CloseSignUp: ["POST", "/api/v1/tournaments/{id}/close"],
  SetDirectors: ["PUT", "/api/v1/tournaments/{id}/directors"],
  ListEntries: ["GET", "/api/v1/tournaments/{id}/entries"],
  SignUp: ["POST", "/api/v1/tournaments/{id}/entry"],
  WithdrawEntry: ["DELETE", "/api/v1/tournaments/{id}/entry"],
  CheckInEntry: ["POST", "/api/v1/tournaments/{id}/check-in"],
  PreviewEntryList: ["POST", "/api/v1/tournaments/{id}/entry-list"],
  AddEntries: ["POST", "/api/v1/tournaments/{id}/entries"],
  RemoveEntry: ["DELETE", "/api/v1/tournaments/{id}/entries/{entry_id}"],
  GetDraw: ["GET", "/api/v1/tournaments/{id}/draw"],
  GetMyTrust: ["GET", "/api/v1/me/trust"],
  GetPlayerTrust: ["GET", "/api/v1/players/{id}/trust"],
  GetAccountTrust: ["GET", "/api/v1/admin/players/{id}/trust"],
  ListOpponents: ["GET", "/api/v1/me/opponents"],
  GetOpponent: ["GET", "/api/v1/me/opponents/{id}"],
  AddOpponent: ["PUT", "/api/v1/me/opponents/{id}"],
  RemoveOpponent: ["DELETE", "/api/v1/me/opponents/{id}"],
  SetMembership: ["PUT", "/api/v1/admin/players/{id}/membership"],
  PreviewMemberList: ["POST", "/api/v1/admin/members/preview"],
  ImportMembers: ["POST", "/api/v1/admin/members"],
  ListAwaitedMembers: ["GET", "/api/v1/admin/members/awaited"],
  RemoveAwaitedMember: ["DELETE", "/api/v1/admin/members/awaited/{id}"],
  CreateMemberLink: ["POST", "/api/v1/admin/member-links"],
  ListMemberLinks: ["GET", "/api/v1/admin/member-links"],
  RevokeMemberLink: ["DELETE", "/api/v1/admin/member-links/{id}"],
  ClaimMemberLink: ["POST", "/api/v1/me/claim-membership"],
  GetNostrProfile: ["GET", "/api/v1/me/nostr-profile"],
  FollowNostrProfile: ["PUT", "/api/v1/me/nostr-profile"],
  GetPrivateDetails: ["GET", "/api/v1/me/details"],
  SetGamerTags: ["PATCH", "/api/v1/me/gamer-tags"],
  SetLightningAddress: ["PUT", "/api/v1/me/lightning-address"],
  GetLeagueSetup: ["GET", "/api/v1/admin/setup"],
  CheckRelays: ["GET", "/api/v1/admin/relays"],
  ReportPlayer: ["POST", "/api/v1/players/{id}/reports"],
  ListPlayerReports: ["GET", "/api/v1/admin/player-reports"],
  DecidePlayerReport: ["PUT", "/api/v1/admin/player-reports/{id}"],
} as const;
