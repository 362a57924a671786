package dev.tinsel.runner.night;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.site.Candidate;
import dev.tinsel.runner.site.Submission;
import dev.tinsel.runner.site.Submitter;
import dev.tinsel.runner.terminal.Printable;
import dev.tinsel.runner.terminal.Terminal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer that a night can send next, and the question before it goes. A save withdraws both. */
final class SubmitPrompt {
    private record Question(Submission submission, RoundAnswers standing) {}

    private final Day day;
    private final Submitter submitter;
    private final Terminal terminal;
    private @Nullable RoundAnswers standing;
    private @Nullable Question open;
    private int stars;

    SubmitPrompt(Day day, Submitter submitter, Terminal terminal) {
        this.day = day;
        this.submitter = submitter;
        this.terminal = terminal;
    }

    synchronized int stars() {
        return stars;
    }

    synchronized void setStars(int count) {
        stars = count;
    }

    synchronized boolean isComplete() {
        return stars >= PageReader.partsOf(day);
    }

    synchronized void restOn(RoundAnswers round) {
        standing = round;
    }

    synchronized void withdraw() {
        standing = null;
        if (open != null) {
            terminal.note("Withdrawn: a file has changed, so "
                    + Printable.line(open.submission().answer()) + " is not sent.");
        }
        open = null;
    }

    /** Says where the night stands, given the key or command that submits. */
    synchronized String status(String sender) {
        if (open != null) {
            return prompt(open);
        }
        if (isComplete()) {
            return day + " has " + (stars == 1 ? "its star." : "both stars.");
        }
        Candidate next = next();
        if (!next.isAnswer()) {
            return "Nothing to submit: " + next.text() + ".";
        }
        try {
            Submission submission = new Submission(day, stars + 1, next.text(), false);
            return "Part " + submission.part() + " is " + Printable.line(submission.answer())
                    + submitter
                            .objection(submission)
                            .map(reason -> ", but " + reason)
                            .orElse(". To submit it: " + sender)
                    + ".";
        } catch (UserError e) {
            return "Nothing to submit. " + e.text();
        }
    }

    /** Opens the question, unless there is nothing to send or earlier verdicts settle it; tells whether they make it right. */
    synchronized boolean ask(Runnable beforeQuestion) {
        RoundAnswers round = standing;
        if (isComplete() || round == null || !next().isAnswer()) {
            terminal.note(status(""));
            return false;
        }
        Submission submission = new Submission(day, stars + 1, next().text(), false);
        Optional<Boolean> settled = submitter.settle(submission);
        if (settled.isEmpty()) {
            submitter.warnIfRepeated(
                    submission,
                    submitter.recordedAnswer(day, 1).or(() -> round.candidate(1).answer()));
            beforeQuestion.run();
            open = new Question(submission, round);
            terminal.note(prompt(open));
        }
        return settled.orElse(false);
    }

    synchronized boolean isAsking() {
        return open != null;
    }

    /** Closes the question, and returns what is to be sent. The files are looked at once more: the watch only polls. */
    synchronized Optional<Submission> reply(boolean yes) {
        if (open != null && !open.standing().isCurrent()) {
            withdraw();
        }
        Optional<Submission> asked = Optional.ofNullable(open).map(Question::submission);
        open = null;
        if (asked.isPresent() && !yes) {
            terminal.note("Not sent.");
        }
        return yes ? asked : Optional.empty();
    }

    synchronized boolean isCurrent() {
        return standing != null && standing.isCurrent();
    }

    private Candidate next() {
        return standing != null && isCurrent()
                ? standing.candidate(stars + 1)
                : Candidate.none("the day has not run since the last save");
    }

    private static String prompt(Question question) {
        return question.submission().question() + " [y/N]";
    }
}
