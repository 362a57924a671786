package dev.tinsel.runner.night;

import dev.tinsel.runner.core.run.Candidate;
import dev.tinsel.runner.core.run.Claim;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Printable;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.watch.screen.WatchView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer that a night can send next, and the question before it goes. A save withdraws both. */
final class SubmitPrompt {
    private final Day day;
    private final Submitter submitter;
    private final WatchView view;
    private final Terminal terminal;
    private @Nullable RoundAnswers answers;
    private @Nullable Submission asked;
    private int stars;

    SubmitPrompt(Day day, Submitter submitter, WatchView view, Terminal terminal) {
        this.view = view;
        this.day = day;
        this.submitter = submitter;
        this.terminal = terminal;
    }

    int stars() {
        return stars;
    }

    int nextPart() {
        return stars + 1;
    }

    /** Notes that the account has at least some stars, and tells whether that is news. */
    boolean reachStars(int count) {
        boolean more = count > stars;
        stars = Math.max(stars, count);
        return more;
    }

    boolean isComplete() {
        return stars >= EventCalendar.partsOf(day);
    }

    boolean isAsking() {
        return asked != null;
    }

    void offerFrom(RoundAnswers round) {
        answers = round;
    }

    void withdraw() {
        if (asked != null) {
            terminal.note("Withdrawn: a file has changed, so " + Printable.line(asked.answer()) + " is not sent.");
        }
        answers = null;
        asked = null;
    }

    /**
     * Says where the night stands.
     *
     * @param howToSubmit the key or the command
     */
    String status(String howToSubmit) {
        if (asked != null) {
            return asked.question() + " [y/N]";
        }
        if (isComplete()) {
            return day + " has " + (stars == 1 ? "its star." : "both stars.");
        }
        Candidate next = next();
        if (next.claim().isEmpty()) {
            return "Nothing to submit: " + next.whyNone() + ".";
        }
        try {
            Submission submission = new Submission(next.claim().get(), false);
            return "Part " + submission.part() + " is " + Printable.line(submission.answer())
                    + submitter
                            .objection(submission)
                            .map(objection -> ", but " + objection.reason())
                            .orElse(". To submit it: " + howToSubmit)
                    + ".";
        } catch (UserError e) {
            return "Nothing to submit. " + e.text();
        }
    }

    /** Says what the keys do just now. */
    String keys() {
        String submit = isComplete() ? "" : "s submit part " + nextPart() + "   ";
        return isAsking() ? "y sends it; any other key does not" : submit + "r run all   f fetch";
    }

    /**
     * Asks the question, unless there is nothing to send or what is known settles it.
     *
     * @param beforeQuestion runs just before the user sees it
     * @return whether the answer is right, if that was settled without asking
     */
    Optional<Boolean> ask(Runnable beforeQuestion) {
        Optional<Claim> claim = isComplete() ? Optional.empty() : next().claim();
        if (claim.isEmpty()) {
            view.say(status(""));
            return Optional.empty();
        }
        Submission submission = new Submission(claim.get(), false);
        Optional<Boolean> settled = submitter.settle(submission);
        if (settled.isEmpty()) {
            submitter.warn(submission);
            beforeQuestion.run();
            asked = submission;
            view.say(status(""));
        }
        return settled;
    }

    /** Closes the question, and returns what is to be sent. A save may not have been noticed yet, so this looks again. */
    Optional<Submission> reply(boolean yes) {
        if (asked != null && !asked.claim().isCurrent()) {
            withdraw();
        }
        Optional<Submission> submission = Optional.ofNullable(asked);
        asked = null;
        if (submission.isPresent() && !yes) {
            terminal.note("Not sent.");
        }
        return yes ? submission : Optional.empty();
    }

    private Candidate next() {
        Candidate stale = Candidate.none("the day has not run since the last save");
        Candidate candidate = answers == null ? stale : answers.candidate(nextPart());
        return candidate.claim().filter(claim -> !claim.isCurrent()).isPresent() ? stale : candidate;
    }
}
