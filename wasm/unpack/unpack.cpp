/// A small module of its own, which unpacks the engine. It trusts its input, which is the build's own.
#include <bit>

#include "lzma.hpp"

namespace pipwise::unpack {
namespace {

// These are explained in wasm/toolchain/streams.mjs and phrases.mjs.
enum Stream : Byte { opcodes, locals, constants = 3, offsets, data = 8 };
constexpr Byte get_local = 0x20;
constexpr Byte end_block = 0x0b;
constexpr Byte copy = 0xfb;
constexpr Byte end_function = 0xfe;
constexpr Byte get_frame = 0xff;
constexpr Byte no_frame = 0xff;
constexpr Number makes_frame = 0x00'41'6b'22;

constexpr Number steps_in_a_call = 1000;

struct Phrase {
  std::array<Byte, 15> bytes;
  Byte size;
};

struct Header {
  std::array<Stream, 256> operand_after;
  std::array<Stream, 256> constant_before;
  std::array<Phrase, 256> phrases;
  Number head_size;
  std::array<Number, data + 1> sizes;
};

/// Undoes `splitStreams`.
class Joiner {
 public:
  Joiner(const Header& header, Byte* output, Byte* room) : header_(header), output_(output) {
    const auto* start = reinterpret_cast<const Byte*>(&header + 1);
    for (Number stream = 0; stream <= data; start += header.sizes[stream++]) next_[stream] = start;
    opcodes_end_ = spell_out(next_[opcodes], next_[locals], room);
    next_[opcodes] = room;
    for (Number left = header.head_size; left > 0; --left) move(data);
    function_ = output_;
  }

  /// Whether there is more to do.
  bool join_some() {
    for (Number left = steps_in_a_call; left > 0 && next_[opcodes] < opcodes_end_; --left) instruction();
    if (next_[opcodes] < opcodes_end_) return true;
    for (Number left = header_.sizes[data] - header_.head_size; left > 0; --left) move(data);
    return false;
  }

 private:
  Byte move(Stream stream) { return *output_++ = *next_[stream]++; }

  Byte take() { return *next_[opcodes]++; }

  /// Undoes `inPhrases`, and gives the end. Copying whole entries is quicker than minding their sizes.
  Byte* spell_out(const Byte* next, const Byte* end, Byte* room) const {
    while (next < end) {
      const Phrase& phrase = header_.phrases[*next++];
      __builtin_memcpy(room, &phrase, sizeof phrase);
      room += phrase.size;
      if (phrase.size == 0) *room++ = *next++;
    }
    return room;
  }

  void instruction() {
    const Byte opcode = take();
    if (opcode == get_frame) {
      *output_++ = get_local;
      *output_++ = frame_;
    } else if (opcode == end_function) {
      close_function();
    } else if (opcode == copy) {
      *output_++ = take();
    } else {
      with_operand(opcode);
    }
  }

  void with_operand(Byte opcode) {
    *output_++ = opcode;
    last_opcodes_ = last_opcodes_ << 8 | opcode;
    if (last_opcodes_ == makes_frame) frame_ = *next_[locals];
    Stream stream = header_.operand_after[opcode];
    if (stream == opcodes) return;
    if (stream == offsets) *output_++ = take();
    if (stream == constants) stream = header_.constant_before[*next_[opcodes]];
    for (bool goes_on = true; goes_on;) goes_on = move(stream) > 127;
  }

  /// Moves the function up, to put its size before it in groups of seven bits.
  void close_function() {
    *output_++ = end_block;
    auto size = static_cast<Number>(output_ - function_);
    const auto groups = static_cast<Number>(std::bit_width(size) + 6) / 7;
    __builtin_memmove(function_ + groups, function_, size);
    for (; size > 0; size >>= 7) *function_++ = static_cast<Byte>(size > 127 ? size | 128 : size);
    function_ = output_ += groups;
    last_opcodes_ = 0;
    frame_ = no_frame;
  }

  const Header& header_;
  Byte* output_;
  Byte* function_;
  std::array<const Byte*, data + 1> next_{};
  const Byte* opcodes_end_;
  Number last_opcodes_ = 0;
  Byte frame_ = no_frame;
};

Decoder decoder;

}  // namespace

// A browser optimises a function only between its calls. So the two loops are called for a little at a time, and are
// exported so that the linker leaves them functions. That halves the time.

[[gnu::noinline, clang::export_name("decodeSome")]] Byte* decode_some(Byte* next, const Byte* end) {
  for (Number left = steps_in_a_call; left > 0 && next < end; --left) next = decoder.packet(next);
  return next;
}

[[gnu::noinline, clang::export_name("joinSome")]] bool join_some(void* joiner) {
  return static_cast<Joiner*>(joiner)->join_some();
}

/// Runs once in an instance. `streams` is aligned room for that many bytes, after a byte of 0. `room` is for the
/// opcodes, which can take twice the size of the module.
[[clang::export_name("unpack")]] void unpack(const Byte* packed, Byte* streams, Number size, Byte* module, Byte* room) {
  decoder.start(packed);
  for (Byte* next = streams; next < streams + size;) next = decode_some(next, streams + size);
  Joiner joiner(*reinterpret_cast<const Header*>(streams), module, room);
  while (join_some(&joiner)) continue;
}

}  // namespace pipwise::unpack
