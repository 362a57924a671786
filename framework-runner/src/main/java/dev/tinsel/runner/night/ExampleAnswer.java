package dev.tinsel.runner.night;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** Finds an example's answer in a puzzle's prose. Each method gives an empty text for none. */
final class ExampleAnswer {
    private static final Pattern OF_A_RIVAL =
            Pattern.compile("(?i)\\bthe (second|third|other|latter|smaller|simpler) ");
    private static final Pattern CONCLUDES = Pattern.compile("(?i)\\b(th(is|e)( above)? example|total|answer)\\b");

    private ExampleAnswer() {}

    /**
     * Returns the last stressed value, and prefers a number. Code within a stressed sentence, such as the question, is not itself stressed.
     *
     * @param hasRival whether the page may also be giving the answer for another input
     */
    static String stressedIn(Element element, boolean hasRival) {
        List<String> stressed = element.select("code:has(em), em > code").stream()
                .filter(code -> code.closest("pre") == null
                        && !(hasRival
                                && OF_A_RIVAL.matcher(sentenceBefore(code)).find()))
                .map(ExampleAnswer::stressedPart)
                .filter(value -> isNumber(value) || value.length() > 1)
                .toList();
        List<String> numbers = stressed.stream().filter(ExampleAnswer::isNumber).toList();
        List<String> likely = numbers.isEmpty() ? stressed : numbers;
        return likely.isEmpty() ? "" : likely.get(likely.size() - 1);
    }

    /** The early years stress nothing. There, the answer is the only number of a conclusion just before the question. */
    static String plainIn(Element article) {
        Element question = article.children().last();
        Element before = question == null ? null : question.previousElementSibling();
        if (before == null || !before.is("p")) {
            return "";
        }
        String sentence = lastSentence(before.text());
        List<String> numbers = before.select("code").stream()
                .filter(code -> sentence.startsWith(sentenceBefore(code) + code.text()))
                .map(code -> code.text().replaceFirst(".*= ", ""))
                .filter(ExampleAnswer::isNumber)
                .distinct()
                .toList();
        return numbers.size() == 1 && CONCLUDES.matcher(sentence).find() ? numbers.get(0) : "";
    }

    static boolean isStressed(Element code) {
        return stressedPart(code).equals(code.text());
    }

    static boolean isNumber(String text) {
        return text.matches("-?\\d[\\d,]*");
    }

    /** All of the code, or the result of a sum. Any other stress only points at a place in it. */
    private static String stressedPart(Element code) {
        Element stress = code.closest("em") != null
                ? code.closest("em")
                : code.select("em").last();
        String value = stress == null ? "" : stress.text();
        return code.text().equals(value) || code.text().endsWith("= " + value) ? value : "";
    }

    /** Returns the words of a value's sentence that come before it. */
    private static String sentenceBefore(Element code) {
        Element value = Objects.requireNonNullElse(code.closest("em"), code);
        StringBuilder words = new StringBuilder();
        for (Node node = value.previousSibling(); node != null; node = node.previousSibling()) {
            words.insert(
                    0,
                    node instanceof Element element
                            ? element.text()
                            : node instanceof TextNode text ? text.text() : "");
        }
        return lastSentence(words.toString());
    }

    private static String lastSentence(String text) {
        return text.substring(text.lastIndexOf(". ") + 1).stripLeading();
    }
}
