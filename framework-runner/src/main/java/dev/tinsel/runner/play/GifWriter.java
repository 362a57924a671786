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
import java.util.Objects;
import java.util.function.IntFunction;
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
    private static final int MIN_CENTISECONDS = 2;

    private static final int MAX_CENTISECONDS = 65_535;
    private static final double LAST_FRAME_SECONDS = 2;
    private static final int MAX_STEP_FRAMES = 300;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final IndexColorModel palette;
    /** The transparent colour, which leaves a pixel as it was in the frame before. */
    private final byte transparent;

    private @Nullable Raster lastWritten;
    private @Nullable Raster pending;
    /** How long to show the pending frame. Rounding errors carry over to the next, so the average speed is right. */
    private double pendingCentiseconds;

    private int frames;

    /** @param colours fewer than 128 RGB colours; each pixel of a frame is an index of this list */
    GifWriter(List<Integer> colours) throws IOException {
        int[] table = Arrays.copyOf(
                colours.stream().mapToInt(Integer::intValue).toArray(), 2 * Integer.highestOneBit(colours.size()));
        transparent = (byte) (table.length - 1);
        palette = new IndexColorModel(8, table.length, table, 0, false, transparent, DataBuffer.TYPE_BYTE);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** Returns how many steps each frame must advance, for a GIF to reach {@code speed} steps a second. */
    static int stepsPerFrame(double speed) {
        return (int) Math.ceil(speed * MIN_CENTISECONDS / 100);
    }

    /** Adds a frame, which must not change afterwards. It is dropped unless {@link #hold} gives it some time. */
    void add(Raster frame) throws IOException {
        if (pending != null && (pendingCentiseconds >= 1 || lastWritten == null)) {
            long centiseconds = Math.max(MIN_CENTISECONDS, Math.min(MAX_CENTISECONDS, Math.round(pendingCentiseconds)));
            write(pending, (int) centiseconds);
            pendingCentiseconds = Math.max(-0.5, Math.min(0.5, pendingCentiseconds - centiseconds));
        }
        pending = frame;
    }

    /** Adds the frames of evenly spaced steps, in order and ending with the last, at {@code speed} steps a second. */
    void addSteps(int steps, double speed, IntFunction<Raster> frameAt) throws IOException {
        int stride = Math.max(steps / MAX_STEP_FRAMES + 1, stepsPerFrame(speed));
        for (int step = (steps - 1) % stride; step < steps; step += stride) {
            add(frameAt.apply(step));
            hold(stride / speed);
        }
    }

    /** Shows the latest frame for this much longer. */
    void hold(double seconds) {
        pendingCentiseconds += 100 * seconds;
    }

    /** Ends the GIF with a pause on its last frame. */
    ExportedGif finish(String description) throws IOException {
        write(Objects.requireNonNull(pending), (int) (100 * LAST_FRAME_SECONDS));
        writer.endWriteSequence();
        writer.dispose();
        out.close();
        return new ExportedGif(bytes.toByteArray(), description, frames);
    }

    private void write(Raster frame, int centiseconds) throws IOException {
        Raster before = lastWritten;
        Rectangle box = before == null ? new Rectangle(frame.width, frame.height) : changedBounds(before, frame);
        BufferedImage patch = new BufferedImage(box.width, box.height, BufferedImage.TYPE_BYTE_INDEXED, palette);
        byte[] changed = ((DataBufferByte) patch.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < box.height; y++) {
            for (int x = 0; x < box.width; x++) {
                int at = (box.y + y) * frame.width + box.x + x;
                boolean same = before != null && before.pixels[at] == frame.pixels[at];
                changed[y * box.width + x] = same ? transparent : frame.pixels[at];
            }
        }
        writer.writeToSequence(new IIOImage(patch, null, metadata(patch, box, centiseconds)), null);
        lastWritten = frame;
        frames++;
    }

    /** Returns the bounds of the pixels that differ, or of one pixel if none does. */
    private static Rectangle changedBounds(Raster before, Raster after) {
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
        new Node(root, "ImageDescriptor")
                .set("imageLeftPosition", box.x)
                .set("imageTopPosition", box.y)
                .set("imageWidth", patch.getWidth())
                .set("imageHeight", patch.getHeight())
                .set("interlaceFlag", false);
        new Node(root, "GraphicControlExtension")
                .set("disposalMethod", "doNotDispose")
                .set("userInputFlag", false)
                .set("transparentColorFlag", true)
                .set("delayTime", centiseconds)
                .set("transparentColorIndex", transparent);
        if (frames == 0) {
            // This extension makes the GIF loop for ever.
            new Node(new Node(root, "ApplicationExtensions"), "ApplicationExtension")
                    .set("applicationID", "NETSCAPE")
                    .set("authenticationCode", "2.0")
                    .setUserObject(new byte[] {1, 0, 0});
        }
        // The default has the colour table.
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), null);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    /** A metadata node that adds itself to its parent, and whose attributes can be set in a chain. */
    private static final class Node extends IIOMetadataNode {
        Node(IIOMetadataNode parent, String name) {
            super(name);
            parent.appendChild(this);
        }

        Node set(String attribute, Object value) {
            setAttribute(attribute, value.toString());
            return this;
        }
    }
}
