package dev.tinsel.runner.play;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF in which each frame holds only the pixels that changed. */
final class GifWriter {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    /** Browsers show a frame that asks for less than this for a tenth of a second. */
    private static final int LEAST_CENTISECONDS = 2;

    private static final int MOST_CENTISECONDS = 65_535;
    private static final double LAST_FRAME_SECONDS = 2;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final IndexColorModel palette;
    /** The palette's last entry, which shows the frame before. */
    private final byte unchanged;

    private @Nullable Raster written;
    private @Nullable Raster held;
    /** What rounding takes from one frame stays here for the next, so that the speed is kept. */
    private double centisecondsOwed;

    private int frames;

    /** Takes the RGB colours, fewer than 128, that the pixels of frames are indexes of. */
    GifWriter(List<Integer> colours) throws IOException {
        int[] table = Arrays.copyOf(
                colours.stream().mapToInt(Integer::intValue).toArray(), 2 * Integer.highestOneBit(colours.size()));
        unchanged = (byte) (table.length - 1);
        palette = new IndexColorModel(8, table.length, table, 0, false, unchanged, DataBuffer.TYPE_BYTE);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Returns how many steps a frame must take for a GIF to show so many a second. */
    static int stepsPerFrame(double speed) {
        return (int) Math.ceil(speed * LEAST_CENTISECONDS / 100);
    }

    /** Shows a frame, which must not be changed afterwards, in place of the last. One that was not held is left out. */
    void add(Raster frame) throws IOException {
        if (held != null && (centisecondsOwed >= 1 || written == null)) {
            long centiseconds = Math.max(LEAST_CENTISECONDS, Math.min(MOST_CENTISECONDS, Math.round(centisecondsOwed)));
            write(held, (int) centiseconds);
            centisecondsOwed = Math.max(-0.5, Math.min(0.5, centisecondsOwed - centiseconds));
        }
        held = frame;
    }

    /** Shows the last frame for longer. */
    void hold(double seconds) {
        centisecondsOwed += 100 * seconds;
    }

    /** Ends the GIF with a rest on its last frame. */
    Animation finish(String subject) throws IOException {
        write(Objects.requireNonNull(held), (int) (100 * LAST_FRAME_SECONDS));
        writer.endWriteSequence();
        writer.dispose();
        out.close();
        return new Animation(bytes.toByteArray(), subject, frames);
    }

    private void write(Raster frame, int centiseconds) throws IOException {
        Raster before = written;
        Rectangle box = before == null ? new Rectangle(frame.width, frame.height) : changes(before, frame);
        BufferedImage patch = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_INDEXED, palette);
        byte[] changed = ((DataBufferByte) patch.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                int at = (box.y + y) * frame.width + box.x + x;
                boolean same = before != null && before.pixels[at] == frame.pixels[at];
                changed[y * box.width + x] = same ? unchanged : frame.pixels[at];
            }
        }
        writer.writeToSequence(new IIOImage(patch, null, metadata(patch, box, centiseconds)), null);
        written = frame;
        frames++;
    }

    /** Returns the bounds of the pixels that differ, or of one pixel if none does. */
    private static Rectangle changes(Raster before, Raster after) {
        Rectangle box = null;
        int length = after.pixels.length;
        for (int at = 0; ; at++) {
            int offset = Arrays.mismatch(after.pixels, at, length, before.pixels, at, length);
            if (offset < 0) {
                return box == null ? new Rectangle(1, 1) : box;
            }
            at += offset;
            Rectangle pixel = new Rectangle(at % after.width, at / after.width, 1, 1);
            box = box == null ? pixel : box.union(pixel);
        }
    }

    private IIOMetadata metadata(BufferedImage patch, Rectangle box, int centiseconds) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition",
                        box.x,
                        "imageTopPosition",
                        box.y,
                        "imageWidth",
                        patch.getWidth(),
                        "imageHeight",
                        patch.getHeight(),
                        "interlaceFlag",
                        false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "delayTime",
                        centiseconds,
                        "transparentColorIndex",
                        unchanged)));
        if (frames == 0) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(patch), null);
        root.appendChild(colourTable());
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }

    private IIOMetadataNode colourTable() {
        IIOMetadataNode table =
                node("LocalColorTable", Map.of("sizeOfLocalColorTable", palette.getMapSize(), "sortFlag", false));
        for (int i = 0; i < palette.getMapSize(); i++) {
            table.appendChild(node(
                    "ColorTableEntry",
                    Map.of(
                            "index",
                            i,
                            "red",
                            palette.getRed(i),
                            "green",
                            palette.getGreen(i),
                            "blue",
                            palette.getBlue(i))));
        }
        return table;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
