"""Write ONNX models of loops, resizing, RNNs and static quantization, with ONNX Runtime's results.

Needs onnx and onnxruntime.
"""

import random
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnx.parser
import onnxruntime
from casefiles import case, main, noise, onnx_results, size, store, store_model, variant
from onnx import numpy_helper
from onnxruntime import quantization


def model_of(text, opset=19, **constants):
    header = f'<ir_version: 9, opset_import: ["" : {opset}, "com.microsoft" : 1]>'
    model = onnx.parser.parse_model(f"{header} model {text}")
    for name, value in constants.items():
        array = np.asarray(value)
        array = array.astype("f4") if array.dtype == "f8" else array
        model.graph.initializer.append(numpy_helper.from_array(array, name))
    return model.SerializeToString()


def write(stem, content, *calls, **notes):
    store_model(stem.with_suffix(".onnx"), content)
    for k, inputs in enumerate(calls):
        store(stem, k, inputs, onnx_results(content, inputs), **notes)


def weights(*shape):
    return noise(*shape, scale=shape[0] ** -0.5)


@case
def resize(stem):
    height, width = size(3, 8), size(3, 8)
    nodes, constants = [], {"roi": [0, 0, -0.15, 0.2, 1, 1, 0.8, 1.3]}
    transforms = "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric"
    for mode in ("nearest", "linear", "cubic"):
        for transform in [*transforms.split(), "tf_crop_and_resize"] * 2:
            n = len(nodes)
            attributes = f'mode="{mode}", coordinate_transformation_mode="{transform}"'
            if mode == "nearest":
                rule = random.choice(["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"])
                attributes += f', nearest_mode="{rule}"'
            elif mode == "cubic":
                attributes += f", cubic_coeff_a=-0.5, exclude_outside={n % 2}"
            if transform == "tf_crop_and_resize":
                attributes += ", extrapolation_value=7.0"
            elif mode != "nearest" and transform == "half_pixel":
                attributes += f", antialias={n // 6 % 2}"
            if n % 12 < 6 and transform != "tf_crop_and_resize":
                constants[f"s{n}"] = [1, 1, *random.sample([0.4, 0.75, 1.3, 2.0, 3.0], 2)]
                nodes.append(f"y{n} = Resize<{attributes}>(x, roi, s{n})")
            else:
                constants[f"s{n}"] = [1, 2, height + size(1, 5), width - size(1, 3)]
                nodes.append(f"y{n} = Resize<{attributes}>(x, roi, , s{n})")
    outputs = ", ".join(f"float[?,?,?,?] y{n}" for n in range(len(nodes)))
    text = f"(float[1,2,{height},{width}] x) => ({outputs}) {{ {' '.join(nodes)} }}"
    x = {"x": noise(1, 2, height, width)}
    write(stem, model_of(text, **constants), x)
    for name, opset, scale in ("Upsample", 9, 1.5), ("Resize", 10, 0.7):
        text = f"""(float[1,2,?,?] x) => (float[?,?,?,?] y, float[?,?,?,?] z) {{
            y = {name}(x, s)  z = {name}<mode="linear">(x, s) }}"""
        write(variant(stem, f"opset_{opset}"), model_of(text, opset, s=[1, 1, 2, scale]), x)


@case
def plain_rnn(stem):
    inputs, units = size(), size()
    text = f"""(float[T,3,{inputs}] x, int32[3] lengths, float[2,3,{units}] h)
        => (float[?,?,?,?] y, float[?,?,?] last, float[?,?,?,?] z) {{
        y, last = RNN<hidden_size={units}, direction="bidirectional", clip=1.5,
                      activations=["Relu", "Sigmoid"]>(x, w, r, b, lengths, h)
        z = RNN<hidden_size={units}, direction="reverse">(x, w1, r1) }}"""
    constants = {
        "w": noise(2, units, inputs, scale=0.4),
        "r": noise(2, units, units, scale=0.3),
        "b": noise(2, 2 * units, scale=0.3),
        "w1": noise(1, units, inputs, scale=0.4),
        "r1": noise(1, units, units, scale=0.3),
    }
    call = {"x": noise(6, 3, inputs), "lengths": np.int32([6, 2, 4]), "h": noise(2, 3, units)}
    write(stem, model_of(text, **constants), call)


STEPS = "shape = Shape<end=1>(x)  steps = Squeeze(shape)"


@case
def loop_of_plain_cell(stem):
    inputs, units = size(), size()
    text = f"""(float[T,2,{inputs}] x, float[2,{units}] h0) => (float[?,?] last, float[?,?,?] y) {{
        {STEPS}
        last, y = Loop<body = body (int64 t, bool go, float[?,?] h)
                                => (bool more, float[?,?] next, float[?,?] item) {{
            more = Identity(go)  step = Gather(x, t)  a = MatMul(step, w)  c = MatMul(h, r)
            sum = Add(a, c)  biased = Add(sum, b)  next = Tanh(biased)  item = Identity(next)
        }}>(steps, , h0) }}"""
    content = model_of(text, w=weights(inputs, units), r=weights(units, units), b=noise(units))
    write(stem, content, *({"x": noise(n, 2, inputs), "h0": noise(2, units)} for n in (9, 1)))


@case
def scan_of_masked_gru(stem):
    inputs, units = size(), size()
    text = f"""(float[3,T,{inputs}] x, bool[3,T,1] mask, float[3,{units}] h0)
        => (float[?,?] last, float[?,?,?] y) {{
        last, y = Scan<num_scan_inputs=2, scan_input_axes=[1, 1], scan_output_axes=[1],
                       scan_input_directions=[1, 1], scan_output_directions=[1],
                       body = body (float[?,?] h, float[?,?] step, bool[?,?] counts)
                                => (float[?,?] next, float[?,?] item) {{
            a = MatMul(step, w)  c = MatMul(h, r)
            az, ar, an = Split<axis=1, num_outputs=3>(a)
            cz, cr, cn = Split<axis=1, num_outputs=3>(c)
            sz = Add(az, cz)  z = Sigmoid(sz)  sr = Add(ar, cr)  reset = Sigmoid(sr)
            past = Mul(reset, cn)  sn = Add(an, past)  n = Tanh(sn)
            gap = Sub(h, n)  kept = Mul(z, gap)  new = Add(n, kept)
            next = Where(counts, new, h)  item = Where(counts, new, zero)
        }}>(h0, x, mask) }}"""
    content = model_of(text, w=weights(inputs, 3 * units), r=weights(units, 3 * units), zero=0.0)
    call = {"x": noise(3, 8, inputs), "mask": noise(3, 8, 1) > -0.4, "h0": noise(3, units)}
    write(stem, content, call)


@case
def loop_of_no_cell(stem):
    """Two states that change places, an inner loop, and a value that grows."""
    width = size()
    text = f"""(float[T,{width}] x) => (float[?] p, float[?] q, float[?,?] all, float[?,?] y) {{
        {STEPS}
        p, q, all, y = Loop<body = body (int64 t, bool go, float[?] a, float[?] c, float[?,?] rows)
                => (bool more, float[?] next, float[?] same, float[?,?] longer, float[?] item) {{
            more = Identity(go)  step = Gather(x, t)  same = Identity(a)
            next = Loop<body = inner (int64 i, bool on, float[?] v) => (bool still, float[?] u) {{
                still = Identity(on)  mixed = MatMul(v, w)  sum = Add(mixed, step)  u = Sin(sum)
            }}>(three, , c)
            item = Softmax(next)  row = Unsqueeze(a, first)  longer = Concat<axis=0>(rows, row)
        }}>(steps, , a0, c0, rows0) }}"""
    constants = {"a0": noise(width), "c0": noise(width), "rows0": noise(1, width)}
    content = model_of(text, w=weights(width, width) / 2, three=3, first=[0], **constants)
    write(stem, content, *({"x": noise(n, width)} for n in (40, 1, 2)))


@case
def decoder(stem):
    """It feeds on its own choice, and stops at a token, or after `most` trips."""
    words, units = size(10, 20), size()
    text = f"""(float[1,{units}] h0, int64[1] start, int64[1] stop, int64 most)
        => (float[?,?] last, int64[?] final, int64[?,?] tokens,
            float[?,?,?] best, float[?,?] mean) {{
        last, final, tokens, best = Loop<body = body (int64 t, bool go, float[?,?] h, int64[?] word)
          => (bool more, float[?,?] next, int64[?] choice, int64[?] item, float[?,?] scores) {{
            embedded = Gather(table, word)  hot = OneHot(word, words, levels)
            a = MatMul(hot, w)  c = MatMul(h, r)  sum = Sum(a, c, embedded)  next = Tanh(sum)
            logits = MatMul(next, head)  choice = ArgMax<axis=1, keepdims=0>(logits)
            scores, order = TopK(logits, three)  item = Identity(choice)
            ends = Equal(choice, stop)  goes = Not(ends)  more = Squeeze(goes)
        }}>(most, true, h0, start)
        mean = ReduceMean<keepdims=0>(best, first) }}"""
    constants = {"table": noise(words, units), "w": noise(words, units), "r": weights(units, units)}
    constants |= {"head": noise(units, words), "words": words, "levels": [0.0, 1.0]}
    content = model_of(text, three=[3], first=[0], true=True, **constants)
    call = {"h0": noise(1, units), "start": np.int64([1]), "stop": np.int64([-1])}
    tokens = onnx_results(content, call | {"most": np.array(6)})["tokens"]
    calls = [
        call | {"most": np.array(most), "stop": stop}
        for most, stop in [
            (2**62, tokens[-1]),
            (2**62, tokens[0]),
            (4, call["stop"]),
            (600, call["stop"]),
        ]
    ]
    write(stem, content, *calls)


@case
def walk_through_table(stem):
    """Each entry of the table is the index of the next, until one is 0."""
    text = """(int64[5] table) => (int64 last, int64 trips) {
        last, trips = Loop<body = body (int64 t, bool go, int64 at, int64 count)
                                    => (bool more, int64 next, int64 higher) {
            next = Gather(table, at)  ends = Equal(next, zero)  more = Not(ends)
            higher = Add(count, one)
        }>(, true, zero, zero) }"""
    write(stem, model_of(text, zero=0, one=1, true=True), {"table": np.int64([3, 0, 1, -3, 4])})


@case
def sequences(stem):
    text = """(float[T,4] x) => (float[?,?] y, float[?] third, int64 length, float[?] joined) {
        rows = SplitToSequence<keepdims=0>(x)  steps = SequenceLength(rows)  empty = SequenceEmpty()
        sums, total = Loop<body = body (int64 t, bool go, seq(float[?]) list, float[?] sum)
                                     => (bool more, seq(float[?]) longer, float[?] next) {
            more = Identity(go)  row = SequenceAt(rows, t)  next = Max(sum, row)
            longer = SequenceInsert(list, next)
        }>(steps, , empty, start)
        y = ConcatFromSequence<axis=1, new_axis=1>(sums)  third = SequenceAt(sums, two)
        fewer = SequenceErase(sums, two)  other = SequenceInsert(fewer, total, zero)
        length = SequenceLength(other)  joined = ConcatFromSequence<axis=0>(other) }"""
    content = model_of(text, start=noise(4), two=2, zero=0)
    write(stem, content, {"x": noise(7, 4)}, {"x": noise(3, 4)})


@case
def halves(stem):
    text = """(float[N] x, float16[N] h) => (float16[N] narrow, float[N] rounded, float[N] wide) {
        narrow = Cast<to=10>(x)  rounded = Cast<to=1>(narrow)  wide = Cast<to=1>(h) }"""
    write(stem, model_of(text), {"x": noise(9), "h": noise(9).astype("f2")}, tolerance=0.001)


def speech_model():
    """Convolutions, a GRU and a head, with what ONNX Runtime likes to fuse."""
    channels, units = 2 * size(3, 6), size()
    text = f"""(float[B,4,T] x) => (float[?,?] y, float[?,?,?] attention) {{
        c1 = Conv<pads=[2, 0]>(x, w1, b1)  r1 = Relu(c1)
        c2 = Conv<group=2, pads=[1, 1]>(r1, w2, b2)  r2 = LeakyRelu<alpha=0.2>(c2)
        p = MaxPool<kernel_shape=[2], strides=[2]>(r2)  c3 = Conv(p, w3)  gate = Sigmoid(c3)
        gated = Mul(p, gate)  a = AveragePool<kernel_shape=[2]>(gated)
        t = Transpose<perm=[2, 0, 1]>(a)
        all, h = GRU<hidden_size={units}, linear_before_reset=1>(t, w, r)
        steps = Squeeze(all, one)  q = MatMul(steps, wq)  k = MatMul(steps, wk)
        turned = Transpose<perm=[0, 2, 1]>(k)  scores = MatMul(q, turned)
        attention = Mul(scores, half)
        last = Squeeze(h, zero)  g = Gemm<transB=1>(last, wg, bg)  z = Relu(g)  logits = Gemm(z, wo)
        y = Softmax(logits) }}"""
    return model_of(
        text,
        w1=noise(channels, 4, 3, scale=0.3),
        b1=noise(channels, scale=0.2),
        w2=noise(channels, channels // 2, 3, scale=0.3) + 0.05,
        b2=noise(channels, scale=0.2),
        w3=noise(channels, channels, 1, scale=0.3),
        w=noise(1, 3 * units, channels, scale=0.3),
        r=noise(1, 3 * units, units, scale=0.3),
        wq=weights(units, 5),
        wk=weights(units, 5),
        wg=weights(units, 7).T.copy(),
        bg=noise(7, scale=0.2),
        wo=weights(7, 4),
        one=[1],
        zero=[0],
        half=0.5,
    )


def optimized(content, scratch):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath, options.log_severity_level = str(scratch / "saved.onnx"), 3
    onnxruntime.InferenceSession(content, options)
    return (scratch / "saved.onnx").read_bytes()


class Samples(quantization.CalibrationDataReader):
    def __init__(self, call):
        self.calls = iter([call, *({"x": noise(*call["x"].shape)} for _ in range(8))])

    def get_next(self):
        return next(self.calls, None)


@case
def speech(stem):
    content, call = speech_model(), {"x": noise(6, 4, 24)}
    formats, types = quantization.QuantFormat, quantization.QuantType
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        source, copy = scratch / "float.onnx", scratch / "copy.onnx"
        source.write_bytes(content)
        write(variant(stem, "optimized"), optimized(content, scratch), call)

        def keep(name, result):
            write(variant(stem, name), result, call)
            np.savez(f"{variant(stem, name)}.0.float.npz", **onnx_results(content, call))

        for name, form, activations, stored, per_channel in [
            ("qdq_int8", formats.QDQ, types.QInt8, types.QInt8, True),
            ("qdq_uint8", formats.QDQ, types.QUInt8, types.QUInt8, False),
            ("qoperator_mixed", formats.QOperator, types.QUInt8, types.QInt8, True),
            ("qoperator_uint8", formats.QOperator, types.QUInt8, types.QUInt8, True),
        ]:
            quantization.quantize_static(
                source,
                copy,
                Samples(call),
                form,
                per_channel=per_channel,
                activation_type=activations,
                weight_type=stored,
            )
            keep(name, copy.read_bytes())
            if name == "qdq_uint8":
                keep("qdq_optimized", optimized(copy.read_bytes(), scratch))
        quantization.quantize_dynamic(source, copy, ["MatMul", "Gemm"])
        keep("dynamic_optimized", optimized(copy.read_bytes(), scratch))


if __name__ == "__main__":
    main(__doc__, lambda seed: None)
