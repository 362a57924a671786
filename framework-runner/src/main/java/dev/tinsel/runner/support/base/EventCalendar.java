package dev.tinsel.runner.support.base;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.inject.Inject;

/** Which puzzles there are, and when each unlocks. */
public final class EventCalendar {
    private static final int FIRST_YEAR = 2015;
    private static final int FIRST_SHORT_YEAR = 2025;
    private static final int UNLOCK_HOUR_UTC = 5;

    private final Clock clock;

    @Inject
    public EventCalendar(Clock clock) {
        this.clock = clock;
    }

    public static List<Day> daysOf(int year) {
        if (year < FIRST_YEAR) {
            throw new UserError("There was no Advent of Code in " + year + "; the first was in " + FIRST_YEAR + ".");
        }
        return IntStream.rangeClosed(1, year < FIRST_SHORT_YEAR ? 25 : 12)
                .mapToObj(day -> new Day(year, day))
                .toList();
    }

    /** The last day of a year has no part 2. */
    public static int partsOf(Day day) {
        return day.day() == daysOf(day.year()).size() ? 1 : 2;
    }

    /** Returns the puzzle that has unlocked today, by the site's clock, if one has. */
    public Optional<Day> today() {
        LocalDate date = siteDate();
        Day day = new Day(date.getYear(), date.getDayOfMonth());
        return date.getMonthValue() == 12 && daysOf(day.year()).contains(day) ? Optional.of(day) : Optional.empty();
    }

    /** Returns the first puzzle that is still locked. */
    public Day next() {
        int year = siteDate().getYear();
        return daysOf(year).stream()
                .filter(day -> !untilUnlock(day).isZero())
                .findFirst()
                .orElse(new Day(year + 1, 1));
    }

    private LocalDate siteDate() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.ofHours(-UNLOCK_HOUR_UTC));
    }

    /** Returns the time left, which is zero once the day is open. */
    public Duration untilUnlock(Day day) {
        List<Day> days = daysOf(day.year());
        if (!days.contains(day)) {
            throw new UserError(
                    "There is no puzzle " + day + ": " + day.year() + " has days 1 to " + days.size() + ".");
        }
        Instant unlock = LocalDate.of(day.year(), 12, day.day())
                .atTime(UNLOCK_HOUR_UTC, 0)
                .toInstant(ZoneOffset.UTC);
        Duration left = Duration.between(clock.instant(), unlock);
        return left.isNegative() ? Duration.ZERO : left;
    }

    public void requireOpen(Day day) {
        Duration left = untilUnlock(day);
        if (!left.isZero()) {
            throw new UserError(day + " is locked: it unlocks in " + inWords(left) + ". tinsel fetch " + day
                    + " --wait counts down to it.");
        }
    }

    /** Words a time, rounded up to a second. */
    public static String inWords(Duration time) {
        Duration whole = Duration.ofSeconds(time.plusMillis(999).toSeconds());
        String all = whole.toDays() + "d " + whole.toHoursPart() + "h " + whole.toMinutesPart() + "m "
                + whole.toSecondsPart() + "s";
        return all.replaceFirst("^(0[dhm] )+", "");
    }
}
