package dev.tinsel.runner.site;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads the site's HTML. */
public final class Page {
    private static final Pattern LEFT =
            Pattern.compile("You have (?:(\\d+)h ?)?(?:(\\d+)m ?)?(?:(\\d+)s )?left to wait");
    private static final Pattern PENALTY = Pattern.compile("wait (one|\\d{1,6}) minute");

    private static final int MOST_WORDS_LENGTH = 400;

    private final String source;
    private final Document html;

    public Page(String source) {
        this.source = source;
        html = Jsoup.parse(source);
    }

    String source() {
        return source;
    }

    /** Returns the name of the puzzle, without its day. */
    public Optional<String> title() {
        Matcher heading = Pattern.compile("--- Day \\d+: (.+) ---")
                .matcher(html.select("article h2").stream()
                        .findFirst()
                        .map(Element::text)
                        .orElse(""));
        return heading.matches() ? Optional.of(heading.group(1)) : Optional.empty();
    }

    boolean isLoggedOut() {
        return html.text().contains("[Log In]");
    }

    boolean asksToLogIn() {
        return html.text().toLowerCase(Locale.ROOT).contains("log in");
    }

    /** Returns the start of what the page says, without the site's menus. */
    String words() {
        String text = Stream.of("article", "main", "body")
                .map(tag -> html.select(tag).text())
                .filter(words -> !words.isEmpty())
                .findFirst()
                .orElse("");
        return text.length() > MOST_WORDS_LENGTH ? text.substring(0, MOST_WORDS_LENGTH) + "..." : text;
    }

    public List<String> acceptedAnswers() {
        return html.select("p").stream()
                .filter(paragraph -> paragraph.text().startsWith("Your puzzle answer was"))
                .flatMap(paragraph -> paragraph.select("code").stream().limit(1))
                .map(Element::text)
                .limit(2)
                .toList();
    }

    /** Returns the text of each part that is open. */
    public List<Element> articles() {
        return html.select("article");
    }

    /** Returns what may be an example: every block, and any long piece of code within a sentence. */
    List<String> codeBlocks() {
        return html.select("article pre, article code:matches(.{10})").stream()
                .map(Element::wholeText)
                .toList();
    }

    Verdict verdict() {
        String text = html.select("article").text().replace('\u2019', '\'');
        Verdict.Kind kind = kindOf(text);
        return new Verdict(kind, pauseIn(text, kind), text.contains("right answer for someone else"), words());
    }

    private static Verdict.Kind kindOf(String text) {
        if (text.contains("That's not the right answer")) {
            if (text.contains("too high")) {
                return Verdict.Kind.TOO_HIGH;
            }
            return text.contains("too low") ? Verdict.Kind.TOO_LOW : Verdict.Kind.WRONG;
        }
        if (text.contains("That's the right answer")) {
            return Verdict.Kind.RIGHT;
        }
        if (text.contains("You gave an answer too recently")) {
            return Verdict.Kind.TOO_SOON;
        }
        return text.contains("You don't seem to be solving the right level")
                ? Verdict.Kind.WRONG_LEVEL
                : Verdict.Kind.UNKNOWN;
    }

    private static Duration pauseIn(String text, Verdict.Kind kind) {
        Matcher left = LEFT.matcher(text);
        if (left.find()) {
            return Duration.ofHours(number(left.group(1)))
                    .plusMinutes(number(left.group(2)))
                    .plusSeconds(number(left.group(3)));
        }
        Matcher penalty = PENALTY.matcher(text);
        if (penalty.find()) {
            return Duration.ofMinutes(penalty.group(1).equals("one") ? 1 : number(penalty.group(1)));
        }
        return kind == Verdict.Kind.TOO_SOON ? Duration.ofMinutes(1) : Duration.ZERO;
    }

    private static long number(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong(digits);
    }
}
