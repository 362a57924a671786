package dev.tinsel.runner.catalog;

import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.Digest;
import dev.tinsel.runner.workspace.CacheFolder;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Workspace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;
import javax.inject.Singleton;

/** Remembers each origin's solutions from one run to the next, in the cache. Losing them costs only time. */
@Singleton
public final class ListingCache {
    /** An origin's solutions, and a digest of the stamp that it had then. */
    record Listing(long stamp, List<ListedSolution> solutions) {}

    private static final int LONGEST_TEXT = 10_000;

    private final CacheFolder folder;
    private final String fileName;
    private final Map<String, Listing> byOrigin = new HashMap<>();
    private boolean changed;

    @Inject
    ListingCache(Environment environment, Workspace workspace) {
        folder = new CacheFolder(environment.cache().resolve("days"));
        fileName = Long.toHexString(Digest.quick(workspace.root().toString())) + ".1";
        Optional<byte[]> stored = folder.read(fileName);
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(stored.orElse(new byte[0])))) {
            while (in.available() > 0) {
                byOrigin.put(in.readUTF(), read(in));
            }
        } catch (IOException foreign) {
            byOrigin.clear();
        }
    }

    Optional<Listing> of(Origin origin) {
        return Optional.ofNullable(byOrigin.get(keyOf(origin)));
    }

    void put(Origin origin, Listing listing) {
        Listing old = byOrigin.put(keyOf(origin), listing);
        changed |= old == null || !Arrays.equals(bytesOf(Map.of("", old)), bytesOf(Map.of("", listing)));
    }

    void save() {
        if (changed) {
            changed = false;
            try {
                folder.write(fileName, bytesOf(byOrigin));
            } catch (IOException noCache) {
                // The next run looks at the origins again.
            }
        }
    }

    private static String keyOf(Origin origin) {
        return origin.file().isPresent() ? origin.file().get().toString() : origin.name();
    }

    private static Listing read(DataInputStream in) throws IOException {
        long stamp = in.readLong();
        List<ListedSolution> solutions = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Day day = in.readBoolean() ? new Day(in.readInt(), in.readInt()) : null;
            solutions.add(new ListedSolution(in.readUTF(), day, in.readUTF(), in.readUTF()));
        }
        return new Listing(stamp, solutions);
    }

    private static byte[] bytesOf(Map<String, Listing> listings) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (Map.Entry<String, Listing> listing : listings.entrySet()) {
                out.writeUTF(listing.getKey());
                out.writeLong(listing.getValue().stamp());
                out.writeInt(listing.getValue().solutions().size());
                for (ListedSolution solution : listing.getValue().solutions()) {
                    write(solution, out);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(ListedSolution solution, DataOutputStream out) throws IOException {
        Day day = solution.day();
        out.writeBoolean(day != null);
        if (day != null) {
            out.writeInt(day.year());
            out.writeInt(day.day());
        }
        for (String text : List.of(solution.className(), solution.title(), solution.fault())) {
            out.writeUTF(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
        }
    }
}
