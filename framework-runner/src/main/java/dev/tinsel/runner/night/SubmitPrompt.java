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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The answer that a night can send next, the question before it goes, and the lines that show both. An answer that
 * the user has agreed to is held until any wait is over. A save withdraws all of these. The rounds and the keys share
 * this, so it never waits for the site.
 */
final class SubmitPrompt {
    private final Day day;
    private final Submitter submitter;
    private final WaitNotice waitNotice;
    private final Terminal terminal;
    private @Nullable WatchView view;
    private @Nullable RoundAnswers answers;
    private volatile @Nullable Submission asked;
    private @Nullable Submission agreed;
    private int stars;
    private boolean idle;
    private boolean hasKeys = true;

    /** What a screen shows. Working it out reads files, so that is done only when there is news. */
    private String shownStatus = "";

    SubmitPrompt(Day day, Submitter submitter, WaitNotice waitNotice, Terminal terminal) {
        this.day = day;
        this.submitter = submitter;
        this.waitNotice = waitNotice;
        this.terminal = terminal;
    }

    /** Comes before all else. */
    synchronized void showOn(WatchView opened) {
        view = opened;
        tick();
    }

    synchronized int stars() {
        return stars;
    }

    synchronized int nextPart() {
        return stars + 1;
    }

    /** Notes that the account has at least some stars, and tells whether that is news. */
    synchronized boolean reachStars(int count) {
        boolean more = count > stars;
        stars = Math.max(stars, count);
        refresh();
        return more;
    }

    synchronized boolean isComplete() {
        return stars >= EventCalendar.partsOf(day);
    }

    boolean isAsking() {
        return asked != null;
    }

    /** Standard input has ended, so only a command can submit. */
    synchronized void loseKeys() {
        hasKeys = false;
    }

    synchronized void offerFrom(RoundAnswers round) {
        answers = round;
        refresh();
    }

    /** Returns the parts that have failed in this round, by the path of their guessed example. */
    synchronized Map<String, Set<Integer>> failedGuesses() {
        return answers == null ? Map.of() : answers.failedGuesses();
    }

    synchronized void idle() {
        idle = true;
        refresh();
        sayStatus();
    }

    synchronized void withdraw() {
        Submission withdrawn = asked == null ? agreed : asked;
        if (withdrawn != null) {
            terminal.note("Withdrawn: a file has changed, so " + Printable.line(withdrawn.answer()) + " is not sent.");
        }
        idle = false;
        answers = null;
        asked = null;
        agreed = null;
        refresh();
    }

    /**
     * Asks the question, unless there is nothing to send or what is known settles it.
     *
     * @param beforeQuestion runs just before the user sees it
     * @return whether the answer is right, if that was settled without asking
     */
    synchronized Optional<Boolean> ask(Runnable beforeQuestion) {
        Optional<Claim> claim = isComplete() || agreed != null ? Optional.empty() : next().claim();
        if (claim.isPresent()) {
            Submission submission = new Submission(claim.get(), false);
            Optional<Boolean> settled = submitter.settle(submission);
            if (settled.isPresent()) {
                return settled;
            }
            submitter.warn(submission);
            countDownWait();
            beforeQuestion.run();
            asked = submission;
        }
        view().say(status());
        return Optional.empty();
    }

    /** Closes the question. A save may not have been noticed yet, so this looks again. */
    synchronized void reply(boolean yes) {
        Submission question = asked;
        if (question != null && !question.claim().isCurrent()) {
            withdraw();
        }
        agreed = asked;
        asked = null;
        if (!yes) {
            cancel();
        } else if (agreed != null && waitNotice.isOn()) {
            view().say(status());
        }
    }

    /** Takes back the user's yes, if the answer has not gone yet. */
    synchronized void cancel() {
        if (agreed != null) {
            agreed = null;
            terminal.note("Not sent.");
        }
    }

    /** Hands over the answer that the user has agreed to, once no wait holds it back. */
    synchronized Optional<Submission> takeDue() {
        if (agreed == null || waitNotice.isOn()) {
            return Optional.empty();
        }
        Submission due = agreed;
        // Another command may have earned a new wait meanwhile.
        countDownWait();
        if (waitNotice.isOn()) {
            return Optional.empty();
        }
        agreed = null;
        return Optional.of(due);
    }

    /** Starts to count down the wait that the site has asked for, if there is one. */
    synchronized void countDownWait() {
        waitNotice.start(submitter.waitLeft());
        if (waitNotice.isOn()) {
            view().say(waitNotice.text() + ".");
        }
    }

    /** Says in a line where the night stands, unless a round is under way. */
    synchronized void sayStatus() {
        if (idle && !view().isScreen()) {
            view().idle();
            view().say(status() + (isAsking() ? "" : " Watching; Ctrl-C ends it."));
        }
    }

    /** Brings the foot of a screen up to date. */
    synchronized void refresh() {
        shownStatus = view().isScreen() ? status() : "";
        tick();
    }

    /** Brings only the wait up to date. */
    synchronized void tick() {
        if (waitNotice.hasJustEnded()) {
            terminal.note("The wait is over.");
            refresh();
        }
        view().show(new WatchView.Footer(
                stars, shownStatus, isAsking(), waitNotice.text(), shownStatus.isEmpty() ? "" : keys()));
    }

    private String keys() {
        if (isAsking()) {
            return "y sends it; any other key does not";
        }
        return (isComplete() || agreed != null ? "" : "s submit  ")
                + (failedGuesses().isEmpty() ? "" : "d drop guess  ") + "p puzzle  b browser  r rerun  f fetch";
    }

    private String status() {
        Submission question = asked;
        if (question != null) {
            return question.question() + (waitNotice.isOn() ? " It goes when the wait is over." : "") + " [y/N]";
        }
        if (agreed != null) {
            return Printable.line(agreed.answer()) + " will be sent when the wait is over, unless you save or "
                    + howToPress('n') + ".";
        }
        if (isComplete()) {
            return day + " has " + (stars == 1 ? "its star." : "both stars.");
        }
        try {
            Candidate next = next();
            if (next.claim().isEmpty()) {
                return "Nothing to submit: " + next.whyNone() + ".";
            }
            Submission submission = new Submission(next.claim().get(), false);
            return "Part " + submission.part() + " is " + Printable.line(submission.answer())
                    + submitter
                            .reasonAgainst(submission)
                            .map(reason -> ", but " + reason)
                            .orElse(". To submit it: " + howToSubmit())
                    + ".";
        } catch (UserError e) {
            return "Nothing to submit. " + e.text();
        }
    }

    private String howToSubmit() {
        if (!hasKeys) {
            return "tinsel submit " + day + " --part " + nextPart();
        }
        return howToPress('s');
    }

    private String howToPress(char key) {
        return view().isScreen() ? "press " + key : "type " + key + " and Enter";
    }

    private Candidate next() {
        Candidate stale = Candidate.none("the day has not run since the last save");
        Candidate candidate = answers == null ? stale : answers.candidate(nextPart());
        return candidate.claim().filter(claim -> !claim.isCurrent()).isPresent() ? stale : candidate;
    }

    private WatchView view() {
        return Objects.requireNonNull(view);
    }
}
