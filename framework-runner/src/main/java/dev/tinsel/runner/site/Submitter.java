package dev.tinsel.runner.site;

import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.run.AnswerGate;
import dev.tinsel.runner.core.run.Claim;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Terminal;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.inject.Inject;

/** Sends an answer to the site, unless what is known already settles the matter. */
public final class Submitter {
    private final Site site;
    private final Pages pages;
    private final Submissions submissions;
    private final AcceptedAnswers accepted;
    private final AnswerGate gate;
    private final EventCalendar calendar;
    private final Terminal terminal;

    @Inject
    Submitter(
            Site site,
            Pages pages,
            Submissions submissions,
            AcceptedAnswers accepted,
            AnswerGate gate,
            EventCalendar calendar,
            Terminal terminal) {
        this.site = site;
        this.pages = pages;
        this.submissions = submissions;
        this.accepted = accepted;
        this.gate = gate;
        this.calendar = calendar;
        this.terminal = terminal;
    }

    /** Checks all that can be checked before solving. */
    public void prepare(Day day, int part) {
        calendar.requireOpen(day);
        if (part > EventCalendar.partsOf(day)) {
            throw new UserError(day + " is the last day of its year, and has no part 2 to submit.");
        }
        // A damaged file stops the command now, not after the verdict.
        gate.knownAnswers();
        submissions.accepted(day, part);
    }

    /** Looks for a contact again, which the user may have set since the command began. */
    public void reconsider() {
        site.reconsider();
    }

    /**
     * Says what is known of an answer without sending it, and whether it is right. Empty means that it can be sent,
     * once any wait is over.
     */
    public Optional<Boolean> settle(Submission submission) {
        Sender sender = senderOf(submission);
        if (!submission.forced()) {
            Optional<Boolean> settled = submissions
                    .accepted(submission.day(), submission.part(), sender)
                    .map(earlier -> compare(submission, sender, earlier))
                    .or(() -> objection(submission).map(objection -> refuse(submission, objection)));
            if (settled.isPresent()) {
                return settled;
            }
        }
        site.account();
        return Optional.empty();
    }

    /** Returns what speaks against an answer: an earlier wrong one, the known answer, or a star for another input. */
    public Optional<String> reasonAgainst(Submission submission) {
        return objection(submission).map(Submissions.Objection::reason);
    }

    private Optional<Submissions.Objection> objection(Submission submission) {
        return submissions
                .objection(submission.day(), submission.part(), senderOf(submission), submission.answer())
                .or(() -> gate.contradiction(submission.claim())
                        .map(known -> new Submissions.Objection(
                                "the known answer for this input is " + Printable.line(known),
                                "That is in " + KnownAnswers.FILE + ", and may itself be wrong.")))
                .or(() -> submission
                        .claim()
                        .part1Answer()
                        .filter(first -> isFirstStarForAnotherInput(submission)
                                && submissions.accepted(submission.day(), 1).stream()
                                        .noneMatch(star -> star.answer().equals(first)))
                        .map(first -> new Submissions.Objection(
                                "part 1 was accepted for another input, and gives another answer for this one",
                                "If this input is another account's, run: tinsel fetch " + submission.day()
                                        + " --answers.")));
    }

    /** Returns how long the site still wants no answer. */
    public Duration waitLeft() {
        return submissions.waitLeft(accepted.sender(InputSnapshot.NONE));
    }

    /** Says what is odd about an answer, before the user is asked. */
    public void warn(Submission submission) {
        Claim claim = submission.claim();
        Set<String> warnings = new LinkedHashSet<>(gate.warnings(claim));
        if (isFirstStarForAnotherInput(submission)) {
            warnings.add("Part 1 was accepted for another input than this one.");
        }
        if (claim.part() == 2) {
            // A part 2 that was copied from part 1 still gives part 1's answer.
            Optional<String> right = submissions
                    .accepted(claim.day(), 1, senderOf(submission))
                    .map(Submissions.Accepted::answer)
                    .or(() -> gate.knownAnswer(claim.day(), 1, claim.input()));
            if (Stream.concat(right.stream(), claim.part1Answer().stream())
                    .anyMatch(first -> Letters.same(first, claim.text()))) {
                warnings.add(claim.text() + " is also the answer to part 1.");
            }
        }
        warnings.forEach(warning -> terminal.warn(Printable.line(warning)));
    }

    /** Sends an answer that {@link #settle} has let through and no wait holds back, and tells whether it is right. */
    public boolean send(Submission submission) {
        if (!submission.claim().isCurrent()) {
            return sayUnjudged("Not sent: the input or the code has changed since it gave "
                    + Printable.line(submission.answer()) + ".");
        }
        Sender sender = senderOf(submission);
        Verdict verdict = site.submit(submission);
        if (verdict.kind() == Verdict.Kind.WRONG_LEVEL) {
            return lookUp(submission);
        }
        String words = verdict.describe(submission.answer());
        boolean right = verdict.kind() == Verdict.Kind.TOO_SOON
                ? sayUnjudged(words)
                : say(verdict.kind() == Verdict.Kind.RIGHT, words);
        submissions.record(submission.day(), submission.part(), sender, submission.answer(), verdict);
        if (right) {
            accepted.remember(
                    submission.day(), submission.part(), submission.claim().input(), submission.answer(), true);
        }
        return right;
    }

    private boolean isFirstStarForAnotherInput(Submission submission) {
        return submission.part() == 2
                && submissions
                        .accepted(submission.day(), 1, senderOf(submission))
                        .isEmpty()
                && !submissions.accepted(submission.day(), 1).isEmpty();
    }

    private Sender senderOf(Submission submission) {
        return accepted.sender(submission.claim().input());
    }

    /** The part is solved already, or not open yet; the puzzle's page tells which. */
    private boolean lookUp(Submission submission) {
        Day day = submission.day();
        int part = submission.part();
        List<String> answers = pages.fetch(day).acceptedAnswers();
        AcceptedAnswers.Owner owner =
                accepted.learn(day, answers, submission.claim().input());
        if (answers.size() < part) {
            return sayUnjudged("Not judged: the site is not taking part " + part + "."
                    + (part == 2 ? " Solve part 1 first." : ""));
        }
        String answer = answers.get(part - 1);
        if (owner == AcceptedAnswers.Owner.THIS_INPUT || answer.equals(submission.answer())) {
            return conclude(submission, answer, owner == AcceptedAnswers.Owner.THIS_INPUT);
        }
        String remedy = owner == AcceptedAnswers.Owner.UNKNOWN
                ? ". If that was for this input, record it with: tinsel fetch " + day + " --answers --replace"
                : ", but " + accepted.whyNotThisInput(day, submission.claim().input()) + ".";
        return sayUnjudged("Not judged: the site has already accepted " + answer + remedy);
    }

    private boolean compare(Submission submission, Sender sender, Submissions.Accepted earlier) {
        boolean surely = sender.namesInput() && earlier.sender().namesInput();
        return (surely || earlier.answer().equals(submission.answer()))
                ? conclude(submission, earlier.answer(), surely)
                : refuse(
                        submission,
                        new Submissions.Objection(earlier.objection().reason(), Submissions.MAYBE_ANOTHER_INPUT));
    }

    private boolean conclude(Submission submission, String rightAnswer, boolean surely) {
        String answer = submission.answer();
        boolean right = answer.equals(rightAnswer)
                ? say(true, answer + " is the right answer: the site has accepted it already.")
                : say(false, answer + " is wrong: the site has already accepted " + rightAnswer + ".");
        accepted.remember(
                submission.day(), submission.part(), submission.claim().input(), rightAnswer, surely);
        return right;
    }

    private boolean refuse(Submission submission, Submissions.Objection objection) {
        sayUnjudged("Not sent: " + objection.reason() + ".");
        if (!objection.certain()) {
            terminal.note(objection.doubt() + " To send anyway: tinsel submit " + submission.day() + " --part "
                    + submission.part() + " --force");
        }
        return false;
    }

    private boolean say(boolean right, String text) {
        terminal.print(List.of((right ? Style.GOOD : Style.BAD).of(text)));
        return right;
    }

    /** This is neither good nor bad, so a screen does not keep it up as the last verdict. */
    private boolean sayUnjudged(String text) {
        terminal.print(List.of(Style.NOTABLE.of(text)));
        return false;
    }
}
