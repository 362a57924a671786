package dev.tinsel.api;

import java.util.ArrayList;
import java.util.List;

/** Reads lines into records by a template, as {@link Span#as(Class, String)} describes. */
final class TemplateReader {
    private static final String LIST_SEPARATORS = ",;";

    private final ValueType record;
    private final Template template;
    /** Whether the components of inner records have holes of their own. */
    private final boolean isFlat;

    private final List<ValueType> holes;
    /** For each hole, the check of what is skipped if it holds whole records. */
    private final List<Filler> fillers = new ArrayList<>();

    private int nextHole;

    /**
     * Prepares to read some lines.
     *
     * @throws IllegalArgumentException if the template does not suit the record
     */
    TemplateReader(ValueType record, Template template) {
        this.record = record;
        this.template = template;
        List<ValueType> leaves = record.leaves();
        isFlat = template.holeCount() == leaves.size();
        holes = isFlat ? leaves : record.within();
        if (template.holeCount() != holes.size()) {
            throw new IllegalArgumentException("The template " + template + " has " + template.holeCount()
                    + " {}, but " + record.name() + " needs " + holes.size() + ", one for each component"
                    + (leaves.size() == holes.size() ? "." : ", or " + leaves.size() + " to spell out those within."));
        }
        for (ValueType hole : holes) {
            hole.requireListsLast(true);
            fillers.add(new Filler(hole, LIST_SEPARATORS));
        }
    }

    List<Object> read(List<Span> lines) {
        List<Object> records = new ArrayList<>();
        for (Span line : lines) {
            nextHole = 0;
            records.add(record(record, template.cut(line, holes)));
        }
        for (Filler filler : fillers) {
            filler.finish();
        }
        return records;
    }

    private Object record(ValueType type, Span[] pieces) {
        Span first = pieces[nextHole];
        Object[] values = new Object[type.within().size()];
        for (int i = 0; i < values.length; i++) {
            ValueType component = type.within().get(i);
            if (isFlat && component.kind() == ValueType.Kind.RECORD) {
                values[i] = record(component, pieces);
            } else {
                values[i] = value(component, pieces[nextHole], fillers.get(nextHole));
                nextHole++;
            }
        }
        return Values.record(type, values, first);
    }

    private static Object value(ValueType type, Span piece, Filler filler) {
        boolean isList = type.kind() == ValueType.Kind.LIST;
        ValueType element = isList ? type.within().get(0) : type;
        if (element.kind() == ValueType.Kind.RECORD) {
            return RecordReader.read(type, piece, filler);
        }
        return isList ? list(element, piece) : Values.simple(type, piece);
    }

    private static List<Object> list(ValueType element, Span piece) {
        List<Object> values = new ArrayList<>();
        for (Span word : piece.wordsBetween(LIST_SEPARATORS)) {
            String text = word.text();
            boolean isRunOfSymbols = element.kind() == ValueType.Kind.CHAR
                    || (element.type() == Direction.class && Values.constantNamed(element, text) == null);
            if (isRunOfSymbols) {
                for (int at = 0; at < text.length(); at++) {
                    values.add(Values.simple(element, word.slice(at, at + 1)));
                }
            } else {
                values.add(Values.simple(element, word));
            }
        }
        return List.copyOf(values);
    }
}
