package dev.tinsel.runner.night;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.input.ExampleFile;
import dev.tinsel.runner.core.input.ExampleFiles;
import dev.tinsel.runner.core.input.InputException;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.GitIgnore;
import dev.tinsel.runner.support.workspace.SafeFiles;
import dev.tinsel.runner.support.workspace.TextFiles;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.inject.Inject;

/** Puts a page's guesses into the example files, only where the user has left a blank. */
final class GuessedExamples {
    private static final String NOTE =
            ExampleFile.GUESS_MARK + ". Take the ? off an answer to make the real input wait for it.";

    private final Workspace workspace;
    private final ExampleFiles files;
    private final Terminal terminal;

    @Inject
    GuessedExamples(Workspace workspace, ExampleFiles files, Terminal terminal) {
        this.workspace = workspace;
        this.files = files;
        this.terminal = terminal;
    }

    /** @param guesses those of each part that is open */
    void save(Day day, List<List<ExampleGuess>> guesses) {
        try {
            if (!guesses.isEmpty()) {
                saveFirst(day, guesses.get(0));
            }
            if (guesses.size() > 1) {
                saveSecond(day, guesses.get(1));
            }
        } catch (InputException e) {
            terminal.warn("An example of " + day + " cannot be read, so none was guessed. " + e.text());
        }
    }

    private void saveFirst(Day day, List<ExampleGuess> guesses) {
        if (firstWithText(day).isPresent()) {
            return;
        }
        String path = files.find(day).stream().findFirst().orElse(ExampleFiles.pathOf(day));
        if (guesses.get(0).text().isBlank()) {
            terminal.note("The page shows no example to take. If it has one, paste it into " + path + ".");
            return;
        }
        fill(path, 1, guesses.get(0));
        guesses.stream().skip(1).forEach(guess -> fill(freePath(day, ""), 1, guess));
    }

    private void saveSecond(Day day, List<ExampleGuess> guesses) {
        boolean answered = files.find(day).stream()
                .anyMatch(
                        path -> !files.read(path).answers().getOrDefault(2, "").isEmpty());
        for (ExampleGuess guess : answered ? List.<ExampleGuess>of() : guesses) {
            Optional<String> same = guess.text().isBlank()
                    ? firstWithText(day)
                    : files.find(day).stream()
                            .filter(path -> files.read(path)
                                    .text()
                                    .strip()
                                    .equals(guess.text().strip()))
                            .findFirst();
            if (!guess.answer().isEmpty() && same.isPresent()) {
                fill(same.get(), 2, new ExampleGuess("", guess.answer()));
            } else if (!guess.answer().isEmpty() && !guess.text().isBlank()) {
                fill(freePath(day, "-part2"), 2, guess);
            }
        }
    }

    /** Adds a number to the name if that is taken. */
    private String freePath(Day day, String suffix) {
        List<String> taken = files.find(day);
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number ->
                        ExampleFiles.pathOf(day).replace(".txt", suffix + (number == 1 ? "" : "-" + number) + ".txt"))
                .filter(path -> !taken.contains(path))
                .findFirst()
                .orElseThrow();
    }

    private Optional<String> firstWithText(Day day) {
        return files.find(day).stream()
                .filter(path -> !files.read(path).text().isBlank())
                .findFirst();
    }

    /** Keeps every line of the file that is not blank where the guess goes. */
    private void fill(String path, int part, ExampleGuess guess) {
        String before = read(path);
        ExampleFile file = before.isEmpty() ? ExampleFile.parse(List.of()) : files.read(path);
        List<String> lines = before.lines().toList();
        List<String> after = new ArrayList<>(lines.subList(0, Math.max(0, file.headLines() - 1)));
        if (file.answers().isEmpty()) {
            // A file without answers is shown for both parts, and a new one for those that it serves.
            after.addAll(part == 2 && before.isEmpty() ? List.of("part2 =") : List.of("part1 =", "part2 ="));
        }
        boolean answers = !guess.answer().isEmpty()
                && file.answers().getOrDefault(part, "").isEmpty();
        if (answers) {
            int blank = IntStream.range(0, after.size())
                    .filter(i -> after.get(i).matches("(?i)\\s*part[ _-]?" + part + "\\s*[=:]\\s*"))
                    .findFirst()
                    .orElse(after.size());
            after.subList(blank, Math.min(blank + 1, after.size())).clear();
            after.add(blank, "part" + part + " = " + guess.answer() + "?");
        }
        if (!guess.text().isEmpty() && !file.isMarked()) {
            after.add(0, NOTE);
        }
        after.add(ExampleFile.RULE);
        after.addAll(
                guess.text().isEmpty()
                        ? lines.subList(file.headLines(), lines.size())
                        : guess.text().lines().toList());
        String lineEnd = before.contains("\r\n") ? "\r\n" : "\n";
        String what = guess.text().isEmpty()
                ? "the example's answer to part 2"
                : part == 1 ? "the example" : "an example for part 2";
        terminal.note("Guessed " + what + " from the page, in " + path
                + (answers ? ": part" + part + " = " + guess.answer() + "?" : "."));
        if (!guess.text().isEmpty()) {
            // The site asks that its text is not published.
            new GitIgnore(workspace).ignore(workspace.resolve(path)).write().forEach(terminal::warn);
        }
        try {
            SafeFiles.replace(workspace.resolve(path), (String.join(lineEnd, after) + lineEnd).getBytes(UTF_8));
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }

    private String read(String path) {
        Path file = workspace.resolve(path);
        try {
            return Files.exists(file) ? TextFiles.read(file) : "";
        } catch (IOException e) {
            throw UserError.cannot("read", path, e);
        }
    }
}
