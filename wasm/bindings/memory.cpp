// A module that is linked for size gets a memset and a memcpy that go byte by byte, and clearing tables then takes a
// sixth of all the time. These take their place.
#include <wasm_simd128.h>

#include <cstddef>

extern "C" void* memset(void* target, int byte, std::size_t size) {
  auto* bytes = static_cast<unsigned char*>(target);
  const v128_t filling = wasm_u8x16_splat(static_cast<unsigned char>(byte));
  std::size_t at = 0;
  for (; at + sizeof(v128_t) <= size; at += sizeof(v128_t)) wasm_v128_store(bytes + at, filling);
  for (; at < size; ++at) bytes[at] = static_cast<unsigned char>(byte);
  return target;
}

extern "C" void* memcpy(void* target, const void* source, std::size_t size) {
  auto* bytes = static_cast<unsigned char*>(target);
  const auto* originals = static_cast<const unsigned char*>(source);
  std::size_t at = 0;
  for (; at + sizeof(v128_t) <= size; at += sizeof(v128_t)) wasm_v128_store(bytes + at, wasm_v128_load(originals + at));
  for (; at < size; ++at) bytes[at] = originals[at];
  return target;
}
