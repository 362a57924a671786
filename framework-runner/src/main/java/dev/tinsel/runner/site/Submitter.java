package dev.tinsel.runner.site;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Letters;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.WorkspaceInputs;
import dev.tinsel.runner.store.Sender;
import dev.tinsel.runner.store.Submissions;
import dev.tinsel.runner.store.Verdict;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Style;
import dev.tinsel.runner.terminal.Terminal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;

/** Sends an answer to the site, unless what it has said before already settles the matter. */
public final class Submitter {
    private final Site site;
    private final Submissions submissions;
    private final AcceptedAnswers stars;
    private final EventCalendar calendar;
    private final WorkspaceInputs own;
    private final Terminal terminal;

    @Inject
    Submitter(
            Site site,
            Submissions submissions,
            AcceptedAnswers stars,
            EventCalendar calendar,
            WorkspaceInputs own,
            Terminal terminal) {
        this.site = site;
        this.submissions = submissions;
        this.stars = stars;
        this.calendar = calendar;
        this.own = own;
        this.terminal = terminal;
    }

    /** Checks all that can be checked before solving. */
    public void prepare(Day day, int part, boolean willSolve) {
        calendar.requireOpen(day);
        if (part > AcceptedAnswers.partsOf(day)) {
            throw new UserError(day + " is the last day of its year, and has no part 2 to submit.");
        }
        if (willSolve && own.find(day).isEmpty()) {
            throw new UserError("You have no input for " + day + ", and a sample's answer is never submitted."
                    + " Run: tinsel fetch " + day);
        }
        // A damaged file stops the command now, not after the verdict.
        recordedAnswer(day, part);
    }

    /** Returns the answer of a part as the stored files have it. */
    public Optional<String> recordedAnswer(Day day, int part) {
        Sender sender = stars.sender(day);
        Optional<String> known = stars.knownAnswer(day, part, sender);
        return submissions
                .accepted(day, part, sender)
                .map(Submissions.Accepted::answer)
                .or(() -> known);
    }

    /** Says what earlier verdicts make of an answer, and whether it is right. Empty means that it can be sent. */
    public Optional<Boolean> settle(Submission submission) {
        Sender sender = stars.sender(submission.day());
        if (!submission.forced()) {
            Optional<Boolean> settled = submissions
                    .accepted(submission.day(), submission.part(), sender)
                    .map(accepted -> compare(submission, sender, accepted))
                    .or(() -> submissions
                            .objection(submission.day(), submission.part(), sender, submission.answer())
                            .map(objection -> refuse(submission, objection)));
            if (settled.isPresent()) {
                return settled;
            }
        }
        Duration left = submissions.waitLeft(sender);
        if (!left.isZero()) {
            return Optional.of(
                    say(false, "Not sent: the site asked you to wait; " + EventCalendar.inWords(left) + " is left."));
        }
        site.account();
        return Optional.empty();
    }

    /** Returns what earlier wrong answers say against one, without a word to the user. */
    public Optional<String> objection(Submission submission) {
        return submissions
                .objection(submission.day(), submission.part(), stars.sender(submission.day()), submission.answer())
                .map(Submissions.Objection::reason);
    }

    /** Returns how long the site still wants no answer. */
    public Duration waitLeft(Day day) {
        return submissions.waitLeft(stars.sender(day));
    }

    /** A part 2 that was copied from part 1 still gives part 1's answer. */
    public void warnIfRepeated(Submission submission, Optional<String> ofPart1) {
        if (submission.part() == 2 && ofPart1.isPresent() && Letters.same(ofPart1.get(), submission.answer())) {
            terminal.warn(Printable.line(submission.answer()) + " is also the answer to part 1.");
        }
    }

    /** Sends an answer that {@link #settle} has let through, and tells whether it is right. */
    public boolean send(Submission submission) {
        Sender sender = stars.sender(submission.day());
        Verdict verdict = site.submit(submission.day(), submission.part(), submission.answer());
        if (verdict.kind() == Verdict.Kind.WRONG_LEVEL) {
            return lookUp(submission, sender);
        }
        boolean right = say(verdict.kind() == Verdict.Kind.RIGHT, words(verdict, submission.answer()));
        submissions.record(submission.day(), submission.part(), sender, submission.answer(), verdict);
        if (right) {
            stars.remember(submission.day(), submission.part(), sender, submission.answer(), true);
        }
        return right;
    }

    /** The part is solved already, or not open yet; the puzzle's page tells which. */
    private boolean lookUp(Submission submission, Sender sender) {
        int part = submission.part();
        List<String> accepted = site.puzzle(submission.day()).acceptedAnswers();
        AcceptedAnswers.Owner owner = stars.learn(submission.day(), accepted, sender);
        if (accepted.size() < part) {
            return say(
                    false,
                    "Not judged: the site is not taking part " + part + "."
                            + (part == 2 ? " Solve part 1 first." : ""));
        }
        String answer = accepted.get(part - 1);
        if (owner == AcceptedAnswers.Owner.THIS_INPUT || answer.equals(submission.answer())) {
            return conclude(submission, sender, answer, owner == AcceptedAnswers.Owner.THIS_INPUT);
        }
        return say(
                false,
                "Not judged: the site has already accepted " + answer
                        + (owner == AcceptedAnswers.Owner.UNKNOWN
                                ? ". If that was for this input, record it with: tinsel fetch " + submission.day()
                                        + " --answers --replace"
                                : ", but " + AcceptedAnswers.ofAnotherInput(submission.day()) + "."));
    }

    private boolean compare(Submission submission, Sender sender, Submissions.Accepted accepted) {
        boolean surely = sender.namesInput() && accepted.sender().namesInput();
        return (surely || accepted.answer().equals(submission.answer()))
                ? conclude(submission, sender, accepted.answer(), surely)
                : refuse(
                        submission,
                        new Submissions.Objection("the site has already accepted " + accepted.answer(), false));
    }

    private boolean conclude(Submission submission, Sender sender, String accepted, boolean surely) {
        String answer = submission.answer();
        boolean right = answer.equals(accepted)
                ? say(true, answer + " is the right answer: the site has accepted it already.")
                : say(false, answer + " is wrong: the site has already accepted " + accepted + ".");
        stars.remember(submission.day(), submission.part(), sender, accepted, surely);
        return right;
    }

    private boolean refuse(Submission submission, Submissions.Objection objection) {
        say(false, "Not sent: " + objection.reason() + ".");
        if (!objection.certain()) {
            terminal.note(
                    "That verdict, in " + submissions.name() + ", may have been for another input. To send anyway:"
                            + " tinsel submit " + submission.day() + " --part " + submission.part() + " --force");
        }
        return false;
    }

    private static String words(Verdict verdict, String answer) {
        String judgement = switch (verdict.kind()) {
            case RIGHT -> answer + " is the right answer.";
            case WRONG -> answer + " is wrong.";
            case TOO_HIGH -> answer + " is wrong: too high.";
            case TOO_LOW -> answer + " is wrong: too low.";
            case TOO_SOON -> "Not judged: it came too soon after your last answer.";
            case WRONG_LEVEL, UNKNOWN ->
                "The site's reply is no verdict that Tinsel knows, so none was recorded. "
                        + (verdict.words().isEmpty() ? "It is empty." : "It says: \"" + verdict.words() + "\"");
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
