package dev.tinsel.runner.site;

import dev.tinsel.api.BadInputException;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.InputException;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.store.KnownAnswers;
import dev.tinsel.runner.store.Submissions;
import dev.tinsel.runner.store.Verdict;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Sends an answer to the site, unless what it has said before already settles the matter. */
public final class Submitter {
    private final Site site;
    private final Submissions submissions;
    private final EventCalendar calendar;
    private final WorkspaceInputs own;
    private final KnownAnswers known;
    private final Terminal terminal;

    @Inject
    Submitter(
            Site site,
            Submissions submissions,
            EventCalendar calendar,
            WorkspaceInputs own,
            KnownAnswers known,
            Terminal terminal) {
        this.site = site;
        this.submissions = submissions;
        this.calendar = calendar;
        this.own = own;
        this.known = known;
        this.terminal = terminal;
    }

    /** Checks all that can be checked before solving. */
    public void prepare(Day day, int part, boolean willSolve) {
        calendar.requireOpen(day);
        if (part == 2 && EventCalendar.isLast(day)) {
            throw new UserError(day + " is the last day of its year, and has no part 2 to submit.");
        }
        if (willSolve && own.find(day).isEmpty()) {
            throw new UserError("You have no input for " + day + ", and a sample's answer is never submitted."
                    + " Run: tinsel fetch " + day);
        }
        known.read();
    }

    /** Tells whether the answer is right. */
    public boolean submit(Day day, int part, String given, boolean ask) {
        String answer = Letters.spelt(given).strip();
        if (answer.isEmpty() || answer.lines().count() > 1) {
            throw new UserError("The answer " + (answer.isEmpty() ? "is empty" : "has several lines")
                    + ", so it was not sent. Read it with tinsel run, and pass what it spells with --answer.");
        }
        Optional<String> accepted = submissions.accepted(day, part);
        if (accepted.isPresent()) {
            return compare(day, part, answer, accepted.get());
        }
        Optional<String> objection = submissions.objection(day, part, answer);
        if (objection.isPresent()) {
            return say(false, "Not sent: " + objection.get() + ".");
        }
        site.account();
        if (ask && !terminal.confirm("Submit " + Printable.line(answer) + " for " + day + " part " + part + "?")) {
            return say(false, "Not sent. Answer y, or pass --yes.");
        }
        Verdict verdict = site.submit(day, part, answer);
        if (verdict.kind() == Verdict.Kind.WRONG_LEVEL) {
            return lookUp(day, part, answer);
        }
        boolean right = say(verdict.kind() == Verdict.Kind.RIGHT, words(verdict, answer));
        submissions.record(day, part, answer, verdict);
        if (right) {
            remember(day, part, answer);
        }
        return right;
    }

    /** The part is solved already, or not open yet; the puzzle's page tells which. */
    private boolean lookUp(Day day, int part, String answer) {
        List<String> accepted = site.acceptedAnswers(day);
        for (int solved = 1; solved <= accepted.size(); solved++) {
            if (submissions.accepted(day, solved).isEmpty()) {
                submissions.record(
                        day, solved, accepted.get(solved - 1), new Verdict(Verdict.Kind.RIGHT, Duration.ZERO, false));
            }
        }
        return accepted.size() >= part
                ? compare(day, part, answer, accepted.get(part - 1))
                : say(
                        false,
                        "Not judged: the site is not taking part " + part + "."
                                + (part == 2 ? " Solve part 1 first." : ""));
    }

    private boolean compare(Day day, int part, String answer, String accepted) {
        remember(day, part, accepted);
        return answer.equals(accepted)
                ? say(true, answer + " is the right answer: the site has accepted it already.")
                : say(false, answer + " is wrong: the site has already accepted " + accepted + ".");
    }

    /** The site's word outranks an answer that was merely accepted here. */
    private void remember(Day day, int part, String answer) {
        try {
            Optional<String> hash =
                    own.find(day).map(input -> KnownAnswers.hash(input.content().get()));
            if (hash.isEmpty()) {
                terminal.note("To make it a known answer, get its input: tinsel fetch " + day + " --answers");
            } else if (known.record(Map.of(KnownAnswers.key(day, part, hash.get()), answer), true)
                            .replaced()
                    > 0) {
                terminal.note("It replaces the answer that " + known.name() + " had.");
            }
        } catch (InputException | BadInputException e) {
            terminal.warn("It is not recorded as a known answer, because the input is unusable. " + e.getMessage());
        }
    }

    private static String words(Verdict verdict, String answer) {
        String judgement = switch (verdict.kind()) {
            case RIGHT -> answer + " is the right answer.";
            case WRONG -> answer + " is wrong.";
            case TOO_HIGH -> answer + " is wrong: too high.";
            case TOO_LOW -> answer + " is wrong: too low.";
            case TOO_SOON -> "Not judged: it came too soon after your last answer.";
            case WRONG_LEVEL, UNKNOWN ->
                "The site's reply is no verdict, so nothing was recorded. Look at the puzzle's page.";
        };
        return judgement
                + (verdict.forSomeoneElse()
                        ? " It is right for someone else: check that the input and token are yours."
                        : "")
                + (verdict.pause().isZero()
                        ? ""
                        : " Wait " + EventCalendar.inWords(verdict.pause()) + " before the next.");
    }

    private boolean say(boolean right, String text) {
        terminal.print(List.of((right ? Style.GOOD : Style.BAD).of(text)));
        return right;
    }
}
