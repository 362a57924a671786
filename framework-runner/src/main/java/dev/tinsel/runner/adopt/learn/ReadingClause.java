package dev.tinsel.runner.adopt.learn;

import dev.tinsel.runner.adopt.recipe.Reading;
import dev.tinsel.runner.core.host.Doubt;
import dev.tinsel.runner.support.base.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A {@code reading} or {@code at} clause that may tell one day's answers from the rest of its output.
 *
 * @param ofWholeDay whether one call printed both answers
 * @param signs what the output of another day must have, if the clause is to hold there too
 */
record ReadingClause(String text, boolean ofWholeDay, List<Sign> signs) {
    private static final int ANYWHERE = 0;

    /**
     * A printed value with some words before it, at a place that is counted back from the last as 1.
     *
     * @param among how many values the part printed, which alone can tell a bare value from any other
     */
    record Sign(int part, int place, String label, int among) {
        boolean isIn(TriedWay trial) {
            List<String> labels = Reading.asPrinted(trial.values(part)).stream()
                    .map(Reading::labelOf)
                    .toList();
            if (label.isEmpty() && labels.size() != among) {
                return false;
            }
            return place == ANYWHERE
                    ? labels.contains(label)
                    : place <= labels.size()
                            && labels.get(labels.size() - place).equals(label);
        }
    }

    /** Returns one by the answers' labels, if they have any, and one by their places. */
    static List<ReadingClause> of(TriedWay trial, Map<Integer, String> answers) {
        String[] labels = {"", ""};
        String[] places = {"0", "0"};
        List<Sign> labelled = new ArrayList<>();
        List<Sign> passedOver = new ArrayList<>();
        answers.forEach((part, answer) -> {
            List<Doubt.Value> values = Reading.asPrinted(trial.values(part));
            for (int place = 1; place <= values.size(); place++) {
                Doubt.Value value = values.get(values.size() - place);
                String label = Reading.labelOf(value);
                if (Letters.same(value.text(), answer) && !label.contains("expect")) {
                    labels[part - 1] = label;
                    places[part - 1] = Integer.toString(place);
                    labelled.add(new Sign(part, ANYWHERE, label, values.size()));
                    return;
                }
                if (answers.values().stream().noneMatch(other -> Letters.same(value.text(), other))) {
                    passedOver.add(new Sign(part, place, label, values.size()));
                }
            }
        });
        ReadingClause byPlace = new ReadingClause(" at " + pair(places), trial.isWholeDay(), passedOver);
        return pair(labels).isEmpty()
                ? List.of(byPlace)
                : List.of(new ReadingClause(" reading " + pair(labels), trial.isWholeDay(), labelled), byPlace);
    }

    /** Tells whether another day prints in the same manner. */
    boolean suits(TriedWay other) {
        return other.isWholeDay() == ofWholeDay && signs.stream().allMatch(sign -> sign.isIn(other));
    }

    private static String pair(String[] words) {
        return words[0].equals(words[1]) ? words[0] : "{" + words[0] + "|" + words[1] + "}";
    }
}
