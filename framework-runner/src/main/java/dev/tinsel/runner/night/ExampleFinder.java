package dev.tinsel.runner.night;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/** Reads one part of a puzzle from top to bottom, and gives each example the last answer that stands before the next. */
final class ExampleFinder {
    private static final int MOST_EXAMPLES = 4;
    private static final int SHORTEST_EXAMPLE = 4;

    private static final Pattern INTRODUCES = Pattern.compile("(?is).*example.*:");

    /** Leads to an input, where a plain "for example" may also lead to a drawing of some step. */
    private static final Pattern ANOTHER = Pattern.compile(
            "(?i)\\b(larger|bigger|another|second|interesting|complex|complicated|new|different) (\\w+ )?example"
                    + "|\\b(suppose|consider|given)\\b.*\\b(following|this|these)\\b[^,]*:");

    /** Starts a block that shows the steps of a solution. */
    private static final Pattern CAPTION = Pattern.compile("(Before|After|Initial)\\b|==+ ");

    /** An example is often drawn again, at some stage of solving it. */
    private static final Pattern LOOKS_BACK = Pattern.compile(
            "(?i)\\b(above|again|before|earlier|previous|same|original|(in|from|for|to) th(is|e)( \\w+)? example|the \\w+ example)\\b");

    private static final Pattern BACK_TO_PART_1 =
            Pattern.compile("(?i)\\b(same|original)\\b.*\\b(as above|before|example)\\b");

    /** The examples that have been read to their end. */
    private final List<ExampleGuess> found = new ArrayList<>();

    /** Those of the latest list, unless an answer has followed it. */
    private final List<ExampleGuess> listed = new ArrayList<>();

    private final List<String> blocks = new ArrayList<>();

    /** The example that is being read. In part 2 it is empty while that is one of part 1. */
    private String text = "";

    private String answer = "";

    private ExampleFinder() {}

    static List<ExampleGuess> inPart1(Element article) {
        Elements all = article.select("pre");
        Element first = all.stream()
                .filter(pre -> INTRODUCES.matcher(leadOf(pre)).matches())
                .findFirst()
                .orElse(all.first());
        ExampleFinder finder = new ExampleFinder();
        for (Element element : article.children()) {
            if (first != null && element.getAllElements().contains(first)) {
                finder.text = first.wholeText();
                finder.answer = "";
                finder.listed.clear();
            } else if (!finder.text.isEmpty()
                    && (bringsExample(element) || (isNumber(finder.answer) && isIntroduced(element, INTRODUCES)))) {
                finder.begin(element);
            }
            finder.read(element);
        }
        return finder.finish();
    }

    /** An answer that follows no new example belongs to the last one of part 1. */
    static List<ExampleGuess> inPart2(Element article, List<ExampleGuess> ofPart1) {
        ExampleFinder finder = new ExampleFinder();
        ofPart1.forEach(guess -> finder.blocks.add(guess.text()));
        for (Element element : article.children()) {
            if (isIntroduced(element, INTRODUCES) || bringsExample(element)) {
                finder.begin(element);
            } else if (element.is("pre")
                    && finder.answer.isEmpty()
                    && BACK_TO_PART_1.matcher(leadOf(element)).find()) {
                finder.text = "";
            }
            finder.read(element);
        }
        String usual = ofPart1.size() > 1 ? ofPart1.get(ofPart1.size() - 1).text() : "";
        return finder.finish().stream()
                .map(guess -> guess.text().isEmpty() ? new ExampleGuess(usual, guess.answer()) : guess)
                .toList();
    }

    private static boolean bringsExample(Element element) {
        return isIntroduced(element, ANOTHER);
    }

    private static boolean isIntroduced(Element element, Pattern words) {
        String lead = leadOf(element);
        String lower = lead.toLowerCase(Locale.ROOT);
        int example = lower.lastIndexOf("example");
        String fromExampleOn = lower.substring(lower.lastIndexOf(". ", example < 0 ? lower.length() : example) + 1);
        return element.is("pre")
                && lead.endsWith(":")
                && !CAPTION.matcher(element.text()).lookingAt()
                && words.matcher(fromExampleOn).find()
                && !LOOKS_BACK.matcher(fromExampleOn).find();
    }

    private void begin(Element block) {
        if (!text.isEmpty() && !answer.isEmpty()) {
            found.add(new ExampleGuess(text, answer));
        }
        text = block.wholeText();
        answer = "";
        listed.clear();
    }

    private void read(Element element) {
        element.select("pre").forEach(block -> blocks.add(block.wholeText()));
        List<ExampleGuess> items = element.select("li").stream()
                .flatMap(item -> exampleIn(item).stream())
                .toList();
        String last = lastAnswerIn(element);
        if (items.size() > 1 && items.size() == element.select("li").size()) {
            listed.clear();
            listed.addAll(items);
        } else if (isNumber(last) || (!last.isEmpty() && !isNumber(answer))) {
            answer = last;
            listed.clear();
        }
    }

    private List<ExampleGuess> finish() {
        boolean isComplete = !text.isEmpty() && !answer.isEmpty();
        if (isComplete || (found.isEmpty() && listed.isEmpty())) {
            found.add(new ExampleGuess(text, answer));
        }
        found.addAll(listed);
        return found.stream().limit(MOST_EXAMPLES).toList();
    }

    /** An item of a list may be a whole example: first its text, and last its answer. One that quotes a block is not. */
    private Optional<ExampleGuess> exampleIn(Element item) {
        Element code = item.selectFirst("code");
        String result = lastAnswerIn(item);
        if (code == null
                || isStressed(code)
                || code.text().length() < SHORTEST_EXAMPLE
                || !isNumber(result)
                || blocks.stream()
                        .anyMatch(block ->
                                block.contains(code.text()) && !block.strip().equals(code.text()))) {
            return Optional.empty();
        }
        return Optional.of(new ExampleGuess(code.wholeText(), result));
    }

    /** Prefers a number. Code within a stressed sentence, such as the question, is not itself stressed. */
    private static String lastAnswerIn(Element element) {
        List<String> stressed = element.select("code em, em > code").stream()
                .filter(value ->
                        value.closest("pre") == null && value.hasText() && (value.is("em") || isStressed(value)))
                .map(Element::text)
                .toList();
        List<String> numbers = stressed.stream().filter(ExampleFinder::isNumber).toList();
        List<String> likely = numbers.isEmpty() ? stressed : numbers;
        return likely.isEmpty() ? "" : likely.get(likely.size() - 1);
    }

    private static boolean isStressed(Element code) {
        Element stress = code.closest("em") != null ? code.closest("em") : code.selectFirst("em");
        return stress != null && stress.text().equals(code.text());
    }

    private static boolean isNumber(String text) {
        return text.matches("-?\\d[\\d,]*");
    }

    private static String leadOf(Element block) {
        Element before = block.previousElementSibling();
        return before == null ? "" : before.text();
    }
}
