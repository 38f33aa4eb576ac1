"""The rules of pots, prizes and payouts."""

from league_runtime.rules import Rulebook

RULES = Rulebook()
POTS, PAYING = "Payouts: pots and prizes", "Payouts: getting paid"

OWN_WALLET = RULES.rule(
    "pot.own-wallet",
    POTS,
    "Each prize pot is a Lightning wallet of that tournament's own, which its organiser connects through Nostr Wallet "
    "Connect. The league's wallet never pays a prize, and is refused as a pot.",
)
SHOWN = RULES.rule(
    "pot.shown", POTS, "The pot displayed is the amount that the tournament set, minus what has been paid."
)
FUNDING = RULES.rule(
    "pot.funding",
    POTS,
    "Anyone can add sats to the pot's wallet through an invoice on the tournament page, which says whether the wallet "
    "covers the prizes. Organiser and admins are warned while it holds less than the prizes and their routing fees, "
    "reckoned at {fee_margin_percent} % and at least {fee_margin_min_sats} sats a payment. Fees never come out of a "
    "prize.",
)
TIES = RULES.rule(
    "prize.ties", POTS, "Entries that tie pool the prizes of the places that they occupy, and split them equally."
)
TEAMS = RULES.rule("prize.teams", POTS, "A team's prize is split equally over its roster.")
ROUNDING = RULES.rule(
    "prize.rounding", POTS, "Every split rounds down to whole sats, and the remainder stays in the pot."
)
ELIGIBLE = RULES.rule(
    "prize.eligible",
    POTS,
    "Shares are of the pot as set. An entry that was disqualified or played no game wins nothing. Its prize, that of a "
    "linked second account and those of unfilled places stay in the pot.",
)
APPROVAL = RULES.rule(
    "payout.approval",
    PAYING,
    "Nothing is paid until an admin has checked the final places and approved the payouts. From then on no result can "
    "be corrected, unless the approval is withdrawn before any payment has gone to the wallet. An admin's own payout "
    "is for another admin to approve, if there is one.",
)
ADDRESS = RULES.rule(
    "payout.address",
    PAYING,
    "A payout goes to the Lightning address that is in the player's Nostr profile at the moment of approval.",
)
SET_ADDRESS = RULES.rule(
    "payout.set-address",
    PAYING,
    "A player can enter a Lightning address on the site. The browser checks it, warns that Nostr profiles are public, "
    "merges it into theirs and publishes it. Whoever enters for a prize or mines a block without one is asked for it.",
)
NO_ADDRESS = RULES.rule(
    "payout.no-address",
    PAYING,
    "Without an address the payout waits, until the player adds one and an admin approves it.",
)
CHANGED_ADDRESS = RULES.rule(
    "payout.changed-address", PAYING, "An address that has changed since the approval needs an admin's approval too."
)
PRIVATE = RULES.rule(
    "payout.private",
    PAYING,
    "A Lightning address is shown only to its owner and to the admins who approve payouts: in no public page, "
    "response, event, export, log or metric.",
)
SEASON = RULES.rule(
    "payout.season",
    PAYING,
    "Mined sats are paid in one payment per player after the season review, from the league's wallet and with the "
    "same approvals.",
)
ONCE = RULES.rule(
    "payout.once",
    PAYING,
    "A payout is paid at most once, whatever crashes, time-outs or double clicks occur. Its invoice is stored before "
    "it is paid. While the outcome is unknown the league looks that payment up and never requests a second invoice. "
    "If it stays unknown for {unknown_after_s:duration}, an admin is asked.",
)
RESTORE = RULES.rule(
    "payout.restore",
    PAYING,
    "A league that is restored from a backup pays nothing until an admin has confirmed that the old one is stopped. It "
    "then waits {restore_quiet_s:duration} and reads each wallet's history. A payout that this shows as paid is "
    "recorded so, and one that it shows as unpaid goes on. Every other is held until an admin confirms it as paid or "
    "unpaid, also if its tournament or season ends only later.",
)
INVOICE_CHECK = RULES.rule(
    "payout.invoice-check",
    PAYING,
    "An invoice is paid only if its amount, network and expiry are right. An amount outside the receiver's limits, or "
    "an unreachable receiver, leaves the payout waiting with the reason shown.",
)
LEDGER = RULES.rule(
    "payout.ledger",
    PAYING,
    "Every movement is a balanced entry in an append-only ledger, with the payment's preimage as its receipt, and is "
    "reconciled against the wallet. Approvals and receipts enter the public record; invoices never do.",
)
