package dev.tinsel.api;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Text with holes, such as <code>{} to {}</code>, that cuts a line into a piece for each hole. */
final class Template {
    static final String HOLE = "{}";

    private final String text;
    /** The text before each hole, and after the last. */
    private final List<String> literals = new ArrayList<>();

    Template(String text) {
        this.text = text;
        int from = 0;
        for (int hole = text.indexOf(HOLE); hole >= 0; hole = text.indexOf(HOLE, from)) {
            literals.add(text.substring(from, hole));
            from = hole + HOLE.length();
        }
        literals.add(text.substring(from));
    }

    int holeCount() {
        return literals.size() - 1;
    }

    /** Tells whether a word lies between a hole and the last of some more. */
    boolean hasWordBetween(int hole, int more) {
        return String.join("", literals.subList(hole + 1, hole + 1 + more))
                .chars()
                .anyMatch(Character::isLetter);
    }

    /** Returns the template in which a hole reaches to the end of some more. */
    Template joining(int hole, int more) {
        List<String> kept = new ArrayList<>(literals);
        kept.subList(hole + 1, hole + 1 + more).clear();
        return new Template(String.join(HOLE, kept));
    }

    /**
     * Returns the piece of a line for each hole, without spaces around it.
     *
     * @param types what each hole holds
     * @throws BadInputException that points at the furthest part of the template that could not be found
     */
    Span[] cut(Span line, List<ValueType> types) {
        return new Match(line, types).pieces();
    }

    /** Returns the template as a Java string literal. */
    @Override
    public String toString() {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    /** A search for the end of each hole, which backtracks. */
    private final class Match {
        private final Span line;
        private final String chars;
        private final List<ValueType> types;
        private final Span[] pieces;
        /** For each hole, the ends that were tried. None is tried twice, so a line that does not fit is soon refused. */
        private final BitSet[] tried;
        /** The furthest step that failed: twice the index of a literal, or one more for what follows it. */
        private int failedStep = -1;

        private int failedAt;

        Match(Span line, List<ValueType> types) {
            this.line = line;
            this.types = types;
            chars = line.text().stripTrailing();
            pieces = new Span[types.size()];
            tried = new BitSet[types.size()];
            for (int hole = 0; hole < tried.length; hole++) {
                tried[hole] = new BitSet();
            }
        }

        Span[] pieces() {
            if (!matchesFrom(0, 0)) {
                throw refusal();
            }
            return pieces;
        }

        /** Matches a literal and all that follows it. */
        private boolean matchesFrom(int index, int from) {
            String literal = literals.get(index);
            int at = afterSpaces(from);
            for (int i = 0; i < literal.length(); i++) {
                if (Character.isWhitespace(literal.charAt(i)) && isAtSpace(at)) {
                    at = afterSpaces(at);
                } else if (at < chars.length() && chars.charAt(at) == literal.charAt(i)) {
                    at++;
                } else {
                    return fail(2 * index, at);
                }
            }
            at = afterSpaces(at);
            boolean matches = index == pieces.length ? at == chars.length() : matchesHole(index, at);
            return matches || fail(2 * index + 1, at);
        }

        private boolean matchesHole(int hole, int start) {
            return switch (types.get(hole).kind()) {
                case INT, LONG -> matchesNumber(hole, start);
                case CHAR -> start < chars.length() && endsAt(hole, start, start + 1);
                case ENUM -> matchesConstant(hole, start);
                case STRING, RECORD -> matchesShortest(hole, start);
                case LIST -> matchesShortest(hole, start) || endsAt(hole, start, start);
            };
        }

        private boolean matchesNumber(int hole, int start) {
            int digits = chars.startsWith("-", start) || chars.startsWith("+", start) ? start + 1 : start;
            int end = digits;
            while (end < chars.length() && chars.charAt(end) >= '0' && chars.charAt(end) <= '9') {
                end++;
            }
            return end > digits && endsAt(hole, start, end);
        }

        private boolean matchesConstant(int hole, int start) {
            ValueType type = types.get(hole);
            int longest = 0;
            for (Enum<?> constant : type.constants()) {
                longest = Math.max(longest, constant.name().length());
            }
            for (int end = Math.min(start + longest, chars.length()); end > start; end--) {
                if (Values.constantNamed(type, chars.substring(start, end)) != null && endsAt(hole, start, end)) {
                    return true;
                }
            }
            return type.type() == Direction.class && start < chars.length() && endsAt(hole, start, start + 1);
        }

        private boolean matchesShortest(int hole, int start) {
            for (int end = tried[hole].nextClearBit(start + 1);
                    end <= chars.length();
                    end = tried[hole].nextClearBit(end)) {
                tried[hole].set(end);
                if (!Character.isWhitespace(chars.charAt(end - 1)) && endsAt(hole, start, end)) {
                    return true;
                }
            }
            // Such a hole could have ended anywhere, so an error points at its start.
            if (start < chars.length() && failedStep == 2 * (hole + 1)) {
                failedAt = start;
            }
            return false;
        }

        private boolean endsAt(int hole, int start, int end) {
            pieces[hole] = line.slice(start, end);
            return matchesFrom(hole + 1, end);
        }

        /** A template's space also matches at either end of the line, and just after spaces that were passed. */
        private boolean isAtSpace(int at) {
            return at == 0
                    || at == chars.length()
                    || Character.isWhitespace(chars.charAt(at))
                    || Character.isWhitespace(chars.charAt(at - 1));
        }

        private int afterSpaces(int from) {
            int at = from;
            while (at < chars.length() && Character.isWhitespace(chars.charAt(at))) {
                at++;
            }
            return at;
        }

        private boolean fail(int step, int at) {
            if (step > failedStep) {
                failedStep = step;
                failedAt = at;
            }
            return false;
        }

        private BadInputException refusal() {
            int index = failedStep / 2;
            String expected;
            if (failedStep % 2 == 0) {
                expected = '"' + literals.get(index) + (index == 0 ? "\" here" : "\" here or further on");
            } else {
                expected = (index == pieces.length ? "nothing more" : Values.describe(types.get(index))) + " here";
            }
            return line.slice(failedAt, failedAt)
                    .error("Expected " + expected + ", to fit " + Template.this
                            + ". Check the template, and that this is the puzzle's input.");
        }
    }
}
