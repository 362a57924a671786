package dev.tinsel.runner.site;

import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.workspace.RecordFile;
import dev.tinsel.runner.support.workspace.Workspace;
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

/**
 * What the site has said of earlier answers, so that none is sent that this rules out. A verdict belongs to an input,
 * and a wait to an account.
 */
final class Submissions {
    /** The doubt about a verdict whose record names no input. */
    static final String MAYBE_ANOTHER_INPUT =
            "That verdict, in tinsel-submissions.txt, may have been for another input.";

    private static final String RIGHT = "right";
    private static final String WAIT = "wait";
    private static final String WORDS_1 = "\\d{4}/\\d{1,2} [12] (right|wrong|too-high|too-low|wait)";
    private static final String WORDS_2 = WORDS_1 + " ([0-9a-f]{32}|-) ([0-9a-f]{8}|-)";

    /** An answer that the site has accepted, and from whom. */
    record Accepted(String answer, Sender sender) {
        /** Returns what this says against any other answer. */
        Objection objection() {
            return new Objection(
                    "the site has already accepted " + answer, sender.namesInput() ? "" : MAYBE_ANOTHER_INPUT);
        }
    }

    /**
     * Why an answer cannot be right.
     *
     * @param doubt why the reason itself may not hold, or empty
     */
    record Objection(String reason, String doubt) {
        boolean certain() {
            return doubt.isEmpty();
        }
    }

    private record Line(String day, int part, String kind, Sender sender, String text) {
        static Line of(RecordFile.Entry entry) {
            List<String> words = entry.words();
            Sender sender = new Sender(words.get(3), words.get(4));
            return new Line(
                    words.get(0),
                    Integer.parseInt(words.get(1)),
                    words.get(2),
                    sender,
                    entry.text().strip());
        }

        RecordFile.Entry entry() {
            return new RecordFile.Entry(
                    List.of(day, Integer.toString(part), kind, sender.input(), sender.account()), text);
        }
    }

    private final RecordFile file;
    private final Clock clock;

    @Inject
    Submissions(Workspace workspace, Clock clock) {
        this.file = new RecordFile(workspace, "tinsel-submissions", WORDS_1)
                .succeededBy(WORDS_2, Submissions::fromVersion1);
        this.clock = clock;
    }

    private static RecordFile.Entry fromVersion1(RecordFile.Entry old) {
        List<String> words = new ArrayList<>(old.words());
        words.addAll(List.of(Sender.ANY, Sender.ANY));
        return new RecordFile.Entry(words, old.text());
    }

    /** Returns the accepted answers of a part, whatever their input, the latest last. */
    List<Accepted> accepted(Day day, int part) {
        return lines(day, part)
                .filter(line -> line.kind().equals(RIGHT))
                .map(line -> new Accepted(line.text(), line.sender()))
                .toList();
    }

    /** Returns the accepted answer that may be a sender's. One that names the input outranks one that names none. */
    Optional<Accepted> accepted(Day day, int part, Sender sender) {
        return accepted(day, part).stream()
                .filter(accepted -> accepted.sender().mayBe(sender))
                .reduce((earlier, later) ->
                        earlier.sender().namesInput() && !later.sender().namesInput() ? earlier : later);
    }

    /** Returns what an earlier wrong answer says against this one. */
    Optional<Objection> objection(Day day, int part, Sender sender, String answer) {
        return lines(day, part)
                .filter(line -> line.sender().mayBe(sender))
                .flatMap(line -> reason(line, answer)
                        .map(reason -> new Objection(
                                reason,
                                sender.namesInput() && line.sender().equals(owner(sender)) ? "" : MAYBE_ANOTHER_INPUT))
                        .stream())
                .max(Comparator.comparing(Objection::certain));
    }

    /** Returns how long the site still wants no answer from an account, for any day. */
    Duration waitLeft(Sender sender) {
        return lines().filter(line -> line.kind().equals(WAIT) && line.sender().mayBe(sender))
                .map(this::left)
                .filter(left -> !left.isNegative())
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    /** Remembers the judgement in a verdict, if it holds one, and its wait. */
    void record(Day day, int part, Sender sender, String answer, Verdict verdict) {
        List<Line> news = new ArrayList<>();
        switch (verdict.kind()) {
            case RIGHT, WRONG, TOO_HIGH, TOO_LOW -> {
                String kind = verdict.kind().name().toLowerCase(Locale.ROOT).replace('_', '-');
                // Someone else's answer may well be right for this input, and the token be the wrong one.
                news.add(new Line(
                        day.toString(), part, kind, verdict.forSomeoneElse() ? sender : owner(sender), answer));
            }
            default -> {}
        }
        if (!verdict.pause().isZero()) {
            String end = clock.instant().plus(verdict.pause()).toString();
            news.add(new Line(day.toString(), part, WAIT, new Sender(Sender.ANY, sender.account()), end));
        }
        if (!news.isEmpty()) {
            file.update(old -> Stream.concat(old.stream().map(Line::of).filter(line -> !isOver(line)), news.stream())
                    .distinct()
                    .map(Line::entry)
                    .toList());
        }
    }

    /** A verdict is stored for its input alone, since tokens expire. Only without an input is it stored for the token. */
    private static Sender owner(Sender sender) {
        return sender.namesInput() ? new Sender(sender.input(), Sender.ANY) : sender;
    }

    private static Optional<String> reason(Line line, String answer) {
        String earlier = line.text();
        if (line.kind().equals(RIGHT) || line.kind().equals(WAIT)) {
            return Optional.empty();
        }
        if (earlier.equals(answer)) {
            return Optional.of("the site has already said that " + answer + " is wrong");
        }
        boolean beyond = line.kind().equals("too-high")
                ? isAtLeast(answer, earlier)
                : line.kind().equals("too-low") && isAtLeast(earlier, answer);
        return beyond
                ? Optional.of(earlier + " was " + line.kind().replace('-', ' ') + ", so " + answer + " is too")
                : Optional.empty();
    }

    private boolean isOver(Line line) {
        return line.kind().equals(WAIT) && left(line).isNegative();
    }

    private Duration left(Line wait) {
        try {
            return Duration.between(clock.instant(), Instant.parse(wait.text()));
        } catch (DateTimeException e) {
            throw file.damaged(wait.text() + " is no time");
        }
    }

    private Stream<Line> lines() {
        return file.read().stream().map(Line::of);
    }

    private Stream<Line> lines(Day day, int part) {
        return lines().filter(
                        line -> line.part() == part && Day.parse(line.day()).equals(Optional.of(day)));
    }

    private static boolean isAtLeast(String one, String other) {
        return one.matches("-?\\d+")
                && other.matches("-?\\d+")
                && new BigInteger(one).compareTo(new BigInteger(other)) >= 0;
    }
}
