package dev.tinsel.api;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The day that a {@link Puzzle} solves. */
public final class PuzzleInfo {
    private final int year;
    private final int day;
    private final String title;

    private PuzzleInfo(int year, int day, String title) {
        this.year = year;
        this.day = day;
        this.title = title;
    }

    /**
     * Names a day.
     *
     * @throws IllegalArgumentException unless the year has four digits, the day is 1 to 25 and the title is not blank
     */
    public static PuzzleInfo of(int year, int day, String title) {
        if (year < 1000 || year > 9999 || day < 1 || day > 25 || title.isBlank()) {
            throw new IllegalArgumentException("A puzzle needs a four-digit year, a day from 1 to 25 and a title, not "
                    + year + ", " + day + " and \"" + title + "\"");
        }
        return new PuzzleInfo(year, day, title.strip());
    }

    /** Returns the year of the event. */
    public int year() {
        return year;
    }

    /** Returns the day of December. */
    public int day() {
        return day;
    }

    /** Returns the title, any word of which selects the puzzle on the command line. */
    public String title() {
        return title;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PuzzleInfo that && year == that.year && day == that.day && title.equals(that.title);
    }

    @Override
    public int hashCode() {
        return Objects.hash(year, day, title);
    }

    @Override
    public String toString() {
        return year + "/" + day + " " + title;
    }
}
