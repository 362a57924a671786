package dev.tinsel.runner.adopt.program;

import dev.tinsel.runner.core.input.InputTemplate;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a day has read, in order, and what that says about the input that an answer is for. */
final class ReadLog {
    /** What was read. */
    enum Kind {
        /** The input's file was opened, or the input was handed over as an argument. */
        INPUT,
        STANDARD_INPUT,
        OTHER_FILE
    }

    /**
     * One read.
     *
     * @param name that of another file, and otherwise empty
     * @param line the line of the day's output that it came before or during
     */
    record Read(Kind kind, String name, int line) {}

    /**
     * What some reads say.
     *
     * @param inputWasRead whether the answer may be for the input at all
     * @param otherFile a file that it may be for instead, or empty
     */
    record Finding(boolean inputWasRead, String otherFile) {}

    private final IntSupplier currentLine;
    private final boolean chosen;
    private final Set<Read> reads = new LinkedHashSet<>();

    /** What the same classes read before, on which a part that opens nothing may rely. */
    private List<Read> earlier = List.of();

    /**
     * Starts an empty one.
     *
     * @param chosen whether Tinsel chose the entry. Nobody has then vouched for the day, so any other file that it opens
     *     may be what it solves: a base class may load both a sample and the input, and leave the choice to the day.
     */
    ReadLog(IntSupplier currentLine, boolean chosen) {
        this.currentLine = currentLine;
        this.chosen = chosen;
    }

    synchronized void add(Kind kind, String name) {
        Read read = new Read(kind, name, currentLine.getAsInt());
        reads.remove(read);
        reads.add(read);
    }

    /** Starts the log of the next call, after one whose classes stay. */
    synchronized void startCall() {
        earlier = orElse(List.copyOf(reads), earlier);
        reads.clear();
    }

    /** Says that the output starts again, so that all reads so far came before its first line. */
    synchronized void restartLines() {
        List<Read> old = List.copyOf(reads);
        reads.clear();
        old.forEach(read -> add(read.kind(), read.name()));
    }

    /** Starts the log of fresh classes. */
    synchronized void clear() {
        earlier = List.of();
        reads.clear();
    }

    /**
     * Judges a call that solves one part. If the settings name it and it opened both the input and a sample, the later
     * one counts.
     *
     * @param answerLine what was read after this line of the output came too late for the answer
     */
    synchronized Finding ofPart(int answerLine) {
        return judge(orElse(between(-1, answerLine), earlier), chosen);
    }

    /**
     * Judges one part of a call that solves both, by what was read since the other part's answer. If that is both the
     * input and a sample, either part may have had either.
     */
    synchronized Finding ofWholeDay(int answerLine, int otherAnswerLine) {
        int from = otherAnswerLine < answerLine ? otherAnswerLine : -1;
        return judge(orElse(between(from, answerLine), between(-1, from)), true);
    }

    private List<Read> between(int afterLine, int lastLine) {
        return reads.stream()
                .filter(read -> read.line() > afterLine && read.line() <= lastLine)
                .toList();
    }

    /** Standard input alone does not replace an earlier file: it may have been read only to wait for a key. */
    private static List<Read> orElse(List<Read> own, List<Read> before) {
        return own.stream().anyMatch(read -> read.kind() != Kind.STANDARD_INPUT)
                ? own
                : Stream.concat(before.stream(), own.stream()).distinct().toList();
    }

    private Finding judge(List<Read> reads, boolean anySampleCounts) {
        Set<Kind> kinds = reads.stream().map(Read::kind).collect(Collectors.toSet());
        String other = "";
        for (Read read : reads) {
            if (read.kind() == Kind.OTHER_FILE
                    && (chosen || !kinds.contains(Kind.INPUT) || InputTemplate.isSample(read.name()))) {
                other = read.name();
            } else if (read.kind() == Kind.INPUT && !anySampleCounts) {
                other = "";
            }
        }
        return new Finding(kinds.contains(Kind.INPUT) || kinds.contains(Kind.STANDARD_INPUT), other);
    }
}
