package dev.tinsel.runner.core.report;

import dev.tinsel.api.Answer;
import dev.tinsel.runner.core.host.Event;
import dev.tinsel.runner.core.run.Attempt;
import dev.tinsel.runner.core.run.Report;
import dev.tinsel.runner.core.run.Result;
import dev.tinsel.runner.core.run.Status;
import dev.tinsel.runner.support.base.Letters;
import dev.tinsel.runner.support.format.Units;
import dev.tinsel.runner.support.terminal.Style;
import dev.tinsel.runner.support.terminal.Styled;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cells that all tables of attempts share. */
public final class Cells {
    public static final String STARS_LEGEND = "⭐ is an answer known to be right; ☆ is one that nothing has verified.";

    public static final String WARMED_UP_LEGEND =
            "Times are first calls of your code, with Tinsel's kernel and the JDK warm.";

    private static final int LONGEST_ANSWER = 48;

    private Cells() {}

    /** Says how the times of a run were taken. */
    public static String timesLegend(Report report) {
        if (anyWarmedUp(report.attempts())) {
            return WARMED_UP_LEGEND;
        }
        return "Times are cold: one call each, with class loading"
                + (report.workers() > 1 ? ", taken side by side in " + report.workers() + " workers." : ".");
    }

    /** Tells whether any of the times come from a JVM that had warmed up. */
    static boolean anyWarmedUp(Collection<Attempt> attempts) {
        for (Attempt attempt : attempts) {
            if (attempt.warmedUp()) {
                return true;
            }
        }
        return false;
    }

    public static Styled answer(Result result) {
        Event.Solved solved = result.solved();
        if (solved == null) {
            return (result.status() == Status.NO_INPUT ? Style.FAINT : Style.BAD)
                    .of(result.status().label().replace('-', ' '));
        }
        String text = result.isUnconfirmed() && result.given().isEmpty()
                ? "?"
                : brief(solved.answer()).orElse("(below)");
        if (result.status() == Status.WRONG) {
            Answer right = shownExpectation(result);
            Optional<String> expected = Optional.ofNullable(right).flatMap(Cells::brief);
            return Style.BAD.of(
                    text + expected.map(" (wrong, expected %s)"::formatted).orElse(" (wrong)"));
        }
        if (result.status() == Status.UNCONFIRMED) {
            return Style.NOTABLE.of(text + " (unconfirmed)");
        }
        if (result.guessedExpectation() != null) {
            return Style.NOTABLE.of(text + " (not the guess, " + result.guessedExpectation() + ")");
        }
        if (result.isVerified()) {
            return Style.GOOD.of(text + " (right)");
        }
        return result.status() == Status.NO_SUCH_PART ? Style.FAINT.of("-") : Style.STRONG.of(text);
    }

    static Styled time(Optional<Result> part) {
        Event.Solved solved = part.isEmpty() || part.get().status() == Status.NO_SUCH_PART
                ? null
                : part.get().solved();
        return Style.FAINT.of(solved == null ? "" : Units.time(solved.nanos()));
    }

    /** Writes a sum of times, as a lower bound if something in it timed out. */
    public static String total(long nanos, boolean timedOut) {
        return timedOut ? ">" + Units.time(nanos) : Units.time(nanos);
    }

    public static Styled stars(Attempt attempt) {
        StringBuilder stars = new StringBuilder();
        for (Result result : attempt.results()) {
            if (attempt.kind() == Attempt.Kind.OWN && result.status() == Status.SOLVED) {
                stars.append(result.isVerified() ? "⭐" : "☆");
            }
        }
        return Style.PLAIN.of(stars.toString());
    }

    /** Returns what a wrong answer should have been. A part that is not written does not give that away. */
    static @Nullable Answer shownExpectation(Result result) {
        return result.status() == Status.WRONG && !result.isUnwritten() ? result.expected() : null;
    }

    /** Returns the lines of the answer and of the expected one, if they are too long for a cell. */
    public static List<String> linesBelow(Result result) {
        List<String> lines = new ArrayList<>();
        if (result.solved() != null && !fits(result.solved().answer())) {
            lines.addAll(result.solved().answer().toString().lines().toList());
        }
        Answer right = shownExpectation(result);
        if (right != null && !fits(right)) {
            lines.addAll(("Expected:\n" + right).lines().toList());
        }
        return lines;
    }

    static boolean fits(Answer answer) {
        return answer.toString().length() <= LONGEST_ANSWER
                && !answer.toString().contains("\n");
    }

    /** Returns the answer as a cell can hold it: whole, or as the letters that it draws. */
    private static Optional<String> brief(Answer answer) {
        return fits(answer) ? Optional.of(answer.toString()) : Letters.in(answer.toString());
    }
}
