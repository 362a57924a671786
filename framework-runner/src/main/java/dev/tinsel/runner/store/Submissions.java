package dev.tinsel.runner.store;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.workspace.Workspace;
import java.math.BigInteger;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;

/** What the site has said of earlier answers, so that none is sent that this rules out. */
public final class Submissions {
    private static final String WAIT = "wait";
    private static final String WORDS = "\\d{4}/\\d{1,2} [12] (right|wrong|too-high|too-low|wait)";

    private final RecordFile file;
    private final Clock clock;

    @Inject
    public Submissions(Workspace workspace, Clock clock) {
        this.file = new RecordFile(workspace, "tinsel-submissions", WORDS);
        this.clock = clock;
    }

    /** Returns the answer that the site has accepted. */
    public Optional<String> accepted(Day day, int part) {
        return texts(day, part, "right").findFirst();
    }

    /** Returns why an answer must not be sent now, if there is a reason. */
    public Optional<String> objection(Day day, int part, String answer) {
        if (Stream.of("wrong", "too-high", "too-low")
                .flatMap(kind -> texts(day, part, kind))
                .anyMatch(answer::equals)) {
            return Optional.of("the site has already said that " + answer + " is wrong");
        }
        return texts(day, part, "too-high")
                .filter(bound -> isAtLeast(answer, bound))
                .map(bound -> bound + " was too high, so " + answer + " is too")
                .findFirst()
                .or(() -> texts(day, part, "too-low")
                        .filter(bound -> isAtLeast(bound, answer))
                        .map(bound -> bound + " was too low, so " + answer + " is too")
                        .findFirst())
                .or(() -> waitLeft(day)
                        .map(left -> "the site asked you to wait; " + EventCalendar.inWords(left) + " is left"));
    }

    /** Remembers the judgement in a verdict, if it holds one, and its wait. */
    public void record(Day day, int part, String answer, Verdict verdict) {
        List<RecordFile.Entry> news = new ArrayList<>();
        switch (verdict.kind()) {
            case RIGHT, WRONG, TOO_HIGH, TOO_LOW ->
                news.add(entry(
                        day,
                        part,
                        verdict.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        answer));
            default -> {}
        }
        if (!verdict.pause().isZero()) {
            news.add(
                    entry(day, part, WAIT, clock.instant().plus(verdict.pause()).toString()));
        }
        if (!news.isEmpty()) {
            file.update(old -> Stream.concat(old.stream().filter(entry -> !isExpired(entry)), news.stream())
                    .toList());
        }
    }

    private Optional<Duration> waitLeft(Day day) {
        return Stream.concat(texts(day, 1, WAIT), texts(day, 2, WAIT))
                .map(until -> Duration.between(clock.instant(), instant(until)))
                .filter(left -> !left.isNegative() && !left.isZero())
                .max(Comparator.naturalOrder());
    }

    private boolean isExpired(RecordFile.Entry entry) {
        return entry.words().get(2).equals(WAIT) && instant(entry.text()).isBefore(clock.instant());
    }

    private Instant instant(String text) {
        try {
            return Instant.parse(text);
        } catch (DateTimeException e) {
            throw file.damaged(text + " is no time");
        }
    }

    private Stream<String> texts(Day day, int part, String kind) {
        List<String> words = entry(day, part, kind, "").words();
        return file.read().stream().filter(entry -> entry.words().equals(words)).map(RecordFile.Entry::text);
    }

    private static RecordFile.Entry entry(Day day, int part, String kind, String text) {
        return new RecordFile.Entry(List.of(day.toString(), Integer.toString(part), kind), text);
    }

    private static boolean isAtLeast(String one, String other) {
        return one.matches("-?\\d+")
                && other.matches("-?\\d+")
                && new BigInteger(one).compareTo(new BigInteger(other)) >= 0;
    }
}
