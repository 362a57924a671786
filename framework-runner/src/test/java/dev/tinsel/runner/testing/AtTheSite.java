package dev.tinsel.runner.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.app.Application;
import dev.tinsel.runner.core.Machine;
import dev.tinsel.runner.core.input.InputSnapshot;
import dev.tinsel.runner.core.input.PuzzleInput;
import dev.tinsel.runner.core.run.KnownAnswers;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that runs commands in process against a stand-in site, on a clock that moves only when the runner sleeps. */
public abstract class AtTheSite {
    @TempDir
    public Path folder;

    public StandInSite site;
    public Map<String, String> variables;
    public Instant now = Instant.parse("2025-12-03T04:58:30Z");
    public String said;

    @BeforeEach
    public void startSite() throws IOException {
        site = new StandInSite();
        variables = new HashMap<>(site.environment());
        variables.put("HOME", folder.resolve("home").toString());
    }

    @AfterEach
    public void stopSite() {
        site.close();
    }

    public int tinsel(String args) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream output = new PrintStream(bytes, true, UTF_8);
        Terminal terminal = new Terminal(InputStream.nullInputStream(), output, output, false, false);
        Clock clock = ((InstantSource) () -> now).withZone(ZoneOffset.UTC);
        Machine machine = new Machine(
                new Workspace(folder),
                new Environment(variables),
                terminal,
                () -> 0,
                clock,
                time -> now = now.plus(time));
        int status = new Application(machine, options -> null).run(args.split(" "));
        said = bytes.toString(UTF_8);
        assertThat(said).doesNotContain(StandInSite.TOKEN, "Exception");
        return status;
    }

    public void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    public static String hash(String input) {
        return InputSnapshot.read(new PuzzleInput("", false, () -> input.getBytes(UTF_8)))
                .hash();
    }

    /** Returns the known answer of 2022/1 for an input, or null. */
    public String known(int part, String input) {
        String key = KnownAnswers.key(new Day(2022, 1), part, hash(input));
        return new KnownAnswers(new Workspace(folder)).read().get(key);
    }

    /** Does what run --accept would. */
    public void accept(int part, String input, String answer) {
        String key = KnownAnswers.key(new Day(2022, 1), part, hash(input));
        new KnownAnswers(new Workspace(folder)).record(Map.of(key, answer), true);
    }
}
