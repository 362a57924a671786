package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads spans into records, with or without a template, and adds to a refusal what would read them. */
final class RecordLines {
    private static final int LONGEST_HEADER = 3;
    private static final int MOST_HOLES_SHOWN = 12;

    private RecordLines() {}

    /**
     * Picks a record out of each line.
     *
     * @param method the name of the method that the user called
     */
    static <R extends Record> List<R> read(Class<R> type, List<Span> lines, String method) {
        ValueType record = ValueType.ofRecord(type);
        record.requireListsLast(true);
        try {
            return typed(type, pick(record, lines));
        } catch (BadInputException refusal) {
            String fewer = fewerLinesRemedy(lines, some -> pick(record, some));
            String template = record.holdsString() ? templateRemedy(record, lines, method, !fewer.isEmpty()) : "";
            throw refusal.adding(fewer + template);
        }
    }

    static <R extends Record> List<R> readByTemplate(Class<R> type, List<Span> lines, String text) {
        ValueType record = ValueType.ofRecord(type);
        Template template = new Template(text);
        try {
            return typed(type, new TemplateReader(record, template).read(lines));
        } catch (BadInputException refusal) {
            throw refusal.adding(fewerLinesRemedy(lines, some -> new TemplateReader(record, template).read(some)));
        }
    }

    private static List<Object> pick(ValueType record, List<Span> lines) {
        Filler filler = record.holdsString() ? new Filler(record, "") : null;
        List<Object> records = new ArrayList<>();
        for (Span line : lines) {
            records.add(RecordReader.read(record, line, filler));
        }
        if (filler != null) {
            filler.finish();
        }
        return records;
    }

    private static <R> List<R> typed(Class<R> type, List<Object> records) {
        List<R> typed = new ArrayList<>(records.size());
        for (Object record : records) {
            typed.add(type.cast(record));
        }
        return List.copyOf(typed);
    }

    /** Says how to leave out the lines that do not fit, if they are a header or follow a blank line. */
    private static String fewerLinesRemedy(List<Span> lines, Consumer<List<Span>> reader) {
        for (int count = 1; count <= LONGEST_HEADER && 2 * count + 1 < lines.size(); count++) {
            if (reads(reader, lines.subList(count, lines.size()))) {
                int skipped = lines.get(count - 1).lineNumber() - lines.get(0).lineNumber() + 1;
                return " If the lines before line " + lines.get(count).lineNumber()
                        + " are a header, pass over it with skipLines(" + skipped + ").";
            }
        }
        int firstBlock = 1;
        while (firstBlock < lines.size()
                && lines.get(firstBlock).lineNumber() == lines.get(0).lineNumber() + firstBlock) {
            firstBlock++;
        }
        return firstBlock < lines.size() && reads(reader, lines.subList(0, firstBlock))
                ? " The lines before the first blank one do fit. To read just those, use blocks().get(0)."
                : "";
    }

    /**
     * Returns a template that fits the lines, or else how to write one.
     *
     * @param mixed whether only some of the lines seem to be meant, so that they have no form in common
     */
    private static String templateRemedy(ValueType record, List<Span> lines, String method, boolean mixed) {
        String call = method + "(" + record.name() + ".class, ";
        TemplateGuesser guesser = new TemplateGuesser(lines);
        for (Template guess : guesser.guessesFor(record)) {
            if (reads(all -> new TemplateReader(record, guess).read(all), lines)) {
                return " This template fits: " + call + guess + ")";
            }
        }
        if (mixed) {
            return "";
        }
        Template form = guesser.form();
        if (lines.size() > 1 && form.holeCount() > 1 && form.holeCount() <= MOST_HOLES_SHOWN) {
            return " Give " + record.name() + " a component for each {} of the form that the lines have: " + call + form
                    + ")";
        }
        return " Spell the line out in a template, with {} for each component, as in " + call + "\"{} to {}\")";
    }

    /** Tells whether a reader takes some lines. A record's constructor may throw anything at a wrong guess. */
    private static boolean reads(Consumer<List<Span>> reader, List<Span> lines) {
        try {
            reader.accept(lines);
            return true;
        } catch (RuntimeException refusal) {
            return false;
        }
    }
}
