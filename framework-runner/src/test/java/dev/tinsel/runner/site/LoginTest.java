package dev.tinsel.runner.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import dev.tinsel.runner.testing.WithASite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoginTest extends WithASite {
    private Path home;
    private Path saved;

    @BeforeEach
    void logOut() {
        home = shell.workspace.resolve("home");
        saved = home.resolve(".adventofcode.session");
        shell.environment.put("HOME", home.toString());
        shell.environment.remove("AOC_SESSION");
    }

    private Shell.Run login(String input, String... options) throws Exception {
        Shell.Run run = shell.piped(
                input, Stream.concat(Stream.of("login"), Stream.of(options)).toArray(String[]::new));
        assertThat(run.out() + run.err()).doesNotContain(StandInSite.TOKEN);
        return run;
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "%s\r\n", " session=%s;\n", "\"%s\"\n"})
    void aTokenIsTestedOnceAndSavedForItsOwnerOnly(String typed) throws Exception {
        shell.write("home/.adventofcode.session", "older").toFile().setReadable(true, false);
        Shell.Run run = login(typed.formatted(StandInSite.TOKEN));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(site.requests).containsExactly("/settings");
        assertThat(saved).hasContent(StandInSite.TOKEN);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
                .isEqualTo("rw-------");
        assertThat(shell.tinsel("fetch", "2022/1").status()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0ff, did not accept, 1", "'', No token was given, 0", "<html>, no session token, 0"})
    void aBadTokenLeavesTheOldOne(String typed, String error, int requests) throws Exception {
        shell.write("home/.adventofcode.session", "older");
        Shell.Run run = login(typed);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(error);
        assertThat(site.requests).hasSize(requests);
        assertThat(saved).hasContent("older");
    }

    @ParameterizedTest
    @CsvSource({"503, busy, could not be tested", "200, [Log In], did not accept"})
    void onlyALoggedInPageProvesAToken(int status, String body, String error) throws Exception {
        site.override = exchange -> StandInSite.send(exchange, status, body);
        assertThat(login(StandInSite.TOKEN).err()).contains(error);
        assertThat(saved).doesNotExist();
    }

    @Test
    void aContactIsAskedForOnceAndServesEveryWorkspace() throws Exception {
        shell.environment.remove("TINSEL_CONTACT");
        assertThat(login(StandInSite.TOKEN + "\nfirst@example.org\n").err()).contains("Your e-mail");
        assertThat(login(StandInSite.TOKEN).err()).isEmpty();
        assertThat(home.resolve(".config/tinsel/contact")).hasContent("first@example.org");

        login(StandInSite.TOKEN, "--contact", "example.org/second");
        site.agents.clear();
        shell.tinsel("fetch", "2022/1");
        assertThat(site.agents).singleElement().asString().endsWith("(example.org/second)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", StandInSite.TOKEN})
    void nothingIsSentWithoutAnAddressAsTheContact(String contact) throws Exception {
        shell.environment.remove("TINSEL_CONTACT");
        assertThat(login(StandInSite.TOKEN + "\n" + contact).err()).contains("--contact");
        assertThat(site.requests).isEmpty();
        assertThat(home).doesNotExist();
    }

    @Test
    void itSaysWhichOtherTokenWouldWin() throws Exception {
        shell.write("home/.config/adventofcode.session", "outranked");
        assertThat(login(StandInSite.TOKEN).err()).isEmpty();
        shell.write("home/.config/aocd/token", "0ff");
        assertThat(login(StandInSite.TOKEN).err()).contains("warning", "~/.config/aocd/token");
        shell.environment.put("AOC_SESSION", "0ff");
        assertThat(login(StandInSite.TOKEN).err()).contains("warning", "AOC_SESSION");
    }
}
