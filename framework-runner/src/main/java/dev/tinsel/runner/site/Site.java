package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.support.base.Day;
import dev.tinsel.runner.support.base.EventCalendar;
import dev.tinsel.runner.support.base.Sleeper;
import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.terminal.Terminal;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Settings;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The four requests that Tinsel makes. Whatever is not the expected reply is a {@link UserError}. */
@PerRound
final class Site {
    /** How far this machine's clock may be ahead of the site's, for a 404 to be worth another try. */
    private static final Duration SKEW = Duration.ofSeconds(30);

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(2);

    private static final String SEE_THE_PAGE =
            "It may have been judged: look at the puzzle's page before you send it again.";

    private final Environment environment;
    private final Workspace workspace;
    private final Terminal terminal;
    private final DeadTokens dead;
    private final EventCalendar calendar;
    private final EventCalendar lagging;
    private final Sleeper sleeper;
    private final Throttle throttle;
    private final Logger log;
    private volatile Settings settings;
    private @Nullable Connection connection;
    private volatile boolean tokenHasWorked;

    @Inject
    Site(
            Environment environment,
            Workspace workspace,
            Terminal terminal,
            Settings settings,
            DeadTokens dead,
            Clock clock,
            Sleeper sleeper,
            Logger log) {
        this.environment = environment;
        this.workspace = workspace;
        this.terminal = terminal;
        this.settings = settings;
        this.dead = dead;
        this.calendar = new EventCalendar(clock);
        this.lagging = new EventCalendar(Clock.offset(clock, SKEW.negated()));
        this.sleeper = sleeper;
        this.throttle = new Throttle(environment.cache(), clock, sleeper);
        this.log = log;
    }

    /** Checks, without a request, that there are a contact and a token that the site has not refused. */
    Account account() {
        Account account = Account.find(environment, settings);
        if (dead.contains(account)) {
            throw account.deadToken();
        }
        return account;
    }

    /** Reads the settings again, if there has been no contact so far. */
    void reconsider() {
        if (Contact.find(environment, settings).isEmpty()) {
            settings = Settings.read(workspace, environment, terminal::warn);
        }
    }

    /** Checks all that a request needs, and loads what makes the first one slow. */
    void prepare() {
        reconsider();
        account();
        connection();
    }

    /** Tells whether a token is alive. This works before any day has unlocked. */
    boolean accepts(Account account) {
        Connection.Response response = exchange(account, "/settings", "your account", null);
        return switch (response.status()) {
            case 200 -> !pageOf(account, response).isLoggedOut();
            case 302, 303, 400, 401 -> false;
            default ->
                throw new UserError("The site answered with status " + response.status()
                        + ", so the token could not be tested, and was not saved. Try again later.");
        };
    }

    byte[] input(Day day) {
        Account account = account();
        Connection.Response response = send(account, day, "/input", null);
        for (Duration pause = FIRST_PAUSE;
                response.status() == 404 && !lagging.untilUnlock(day).isZero();
                pause = pause.multipliedBy(2)) {
            sleeper.sleep(pause);
            response = send(account, day, "/input", null);
        }
        if (response.status() != 200) {
            throw refusal(account, day, response, true);
        }
        try {
            Input.of(response.body());
        } catch (BadInputException e) {
            throw pageOf(account, response).isLoggedOut()
                    ? tokenRefused(account)
                    : new UserError("The site's reply for " + day + " was not saved. "
                            + account.redact(String.valueOf(e.getMessage())));
        }
        tokenHasWorked = true;
        return response.body();
    }

    Page puzzle(Day day) {
        return page(day, "", null);
    }

    Verdict submit(Submission submission) {
        String form = "level=" + submission.part() + "&answer=" + URLEncoder.encode(submission.answer(), UTF_8);
        return page(submission.day(), "/answer", form).verdict();
    }

    private Page page(Day day, String suffix, @Nullable String form) {
        Account account = account();
        Connection.Response response = send(account, day, suffix, form);
        if (response.status() != 200) {
            throw refusal(account, day, response, false);
        }
        Page page = pageOf(account, response);
        if (page.isLoggedOut()) {
            throw tokenRefused(account);
        }
        return page;
    }

    private Connection.Response send(Account account, Day day, String suffix, @Nullable String form) {
        calendar.requireOpen(day);
        return exchange(account, pathOf(day) + suffix, day.toString(), form);
    }

    static String pathOf(Day day) {
        return day.fill("/{year}/day/{day}");
    }

    private Connection.Response exchange(Account account, String path, String subject, @Nullable String form) {
        Connection open = connection();
        try {
            Connection.Response response = throttle.pass(() -> {
                try {
                    return open.exchange(path, account, form);
                } catch (CancellationException stopped) {
                    if (form != null) {
                        terminal.note("The answer has gone to the site, and no verdict has come. " + SEE_THE_PAGE);
                    }
                    throw stopped;
                }
            });
            log.debug("{} answered {}", path, response.status());
            return response;
        } catch (IOException e) {
            throw new UserError(
                    "The request for " + subject + " failed: " + account.redact(String.valueOf(e.getMessage()))
                            + (form == null
                                    ? ". Nothing was saved; check the connection and try again."
                                    : ". No verdict came. " + SEE_THE_PAGE));
        }
    }

    private UserError refusal(Account account, Day day, Connection.Response response, boolean ofInput) {
        Page page = pageOf(account, response);
        String answered = "The site answered with status " + response.status()
                + (page.words().isEmpty() ? "." : ": \"" + page.words() + "\"");
        return switch (response.status()) {
            case 302, 303, 400, 401 -> tokenRefused(account);
            case 403 -> new UserError(answered);
            case 404 -> new UserError("The site says that " + day + " is not unlocked yet (404). Check your clock.");
            case 407 -> new UserError("The proxy wants a user and password (407). Put them in https_proxy.");
            case 500 -> {
                if (ofInput && page.asksToLogIn()) {
                    yield tokenRefused(account);
                }
                // The site says no more than this for a garbled token, but only when asked for an input.
                yield new UserError(answered + " It may be overloaded; try again."
                        + (ofInput && !tokenHasWorked
                                ? " If that goes on, the token may be garbled. " + account.howToRenew()
                                : ""));
            }
            default -> new UserError(answered + " Try again later.");
        };
    }

    /** Notes that the site has refused the token, so that it is not sent again. */
    private UserError tokenRefused(Account account) {
        dead.add(account);
        return account.deadToken();
    }

    private static Page pageOf(Account account, Connection.Response response) {
        return new Page(account.redact(new String(response.body(), UTF_8)));
    }

    private synchronized Connection connection() {
        if (connection == null) {
            connection = new Connection(environment);
        }
        return connection;
    }
}
