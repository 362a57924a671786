package dev.tinsel.runner.support.base;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle's date, written {@code 2022/24}. */
public record Day(int year, int day) implements Comparable<Day> {
    /** Reads {@code 2022/24}, {@code 2022/04} or {@code 2022-24}, whether or not there is such a day. */
    public static Optional<Day> parse(String text) {
        return text.matches("\\d{4}[/-]\\d{1,2}")
                ? Optional.of(new Day(Integer.parseInt(text.substring(0, 4)), Integer.parseInt(text.substring(5))))
                : Optional.empty();
    }

    /** Fills in the placeholders of a path template. */
    public String fill(String template) {
        return fillNumbers(template.contains("{word}") ? template.replace("{word}", DayWords.of(day)) : template);
    }

    /** Fills in only those that become digits. That suits Java code, which may well hold <code>{word}</code>. */
    public String fillNumbers(String template) {
        return template.replace("{year}", Integer.toString(year))
                .replace("{yy}", Integer.toString(100 + year % 100).substring(1))
                .replace("{dd}", (day < 10 ? "0" : "") + day)
                .replace("{day}", Integer.toString(day));
    }

    @Override
    public int compareTo(Day other) {
        return Integer.compare(hashCode(), other.hashCode());
    }

    // Written out because the generated methods are linked on first use, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Day that && year == that.year && day == that.day;
    }

    @Override
    public int hashCode() {
        return year * 100 + day;
    }

    @Override
    public String toString() {
        return year + "/" + day;
    }
}
