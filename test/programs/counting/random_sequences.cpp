// Runs random instruction sequences and prints a hash of the registers, flags, memory and faults after each.
// The output must be the same with and without the counting engine.
//
//   random_sequences SEED COUNT
#include <Zydis/Zydis.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <xbyak/xbyak.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>
#include <span>
#include <string_view>
#include <vector>

namespace {

constexpr std::size_t codeBytes = 1 << 16;
constexpr std::uint64_t statusFlags = 0x8d5;

struct State {
  std::array<std::uint64_t, 16> gprs;
  std::uint64_t flags;
  std::array<std::uint64_t, 8> masks;
  std::array<std::array<std::uint64_t, 8>, 32> vectors;
};

/// At a fixed address, so that pointers are the same in every run, and too far from the engine for a displacement.
struct Memory {
  std::array<std::uint8_t, codeBytes> code;
  State state;
  std::uint64_t loopCounter;
  alignas(4096) std::array<std::uint8_t, 1 << 20> guardBelow;
  std::array<std::uint64_t, 2048> data;
};

Memory* memory = nullptr;
std::uint64_t hash = 0;
std::uint64_t faults = 0;
const bool hasAvx512 = __builtin_cpu_supports("avx512bw") != 0;

void mix(std::uint64_t value) { hash = (hash ^ value) * 0x100000001b3 + (hash >> 29); }

struct Decoded {
  ZydisDecodedInstruction info;
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands;

  bool read(const void* bytes) {
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    return ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, bytes, 15, &info, operands.data()));
  }
};

/// Notes what the handler is shown, and skips the instruction.
void onFault(int signal, siginfo_t* info, void* context) {
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  ++faults;
  mix(static_cast<std::uint64_t>(signal));
  mix(reinterpret_cast<std::uintptr_t>(info->si_addr));
  for (int index = REG_R8; index <= REG_RIP; ++index) {
    if (index != REG_RSP) mix(static_cast<std::uint64_t>(registers[index]));
  }
  Decoded faulting{};
  if (!faulting.read(memory->code.data() + (registers[REG_RIP] - reinterpret_cast<greg_t>(memory)))) std::abort();
  registers[REG_RIP] += faulting.info.length;
  // The engine does not keep flags that the skipped instruction or a later one would have overwritten.
  registers[REG_EFL] &= ~static_cast<greg_t>(statusFlags);
}

bool isHarmlessRegister(ZydisRegister reg) {
  const ZydisRegisterClass kind = ZydisRegisterGetClass(reg);
  return ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, reg) != ZYDIS_REGISTER_RSP &&
         reg != ZYDIS_REGISTER_EIP && reg != ZYDIS_REGISTER_MXCSR && kind != ZYDIS_REGCLASS_SEGMENT &&
         kind != ZYDIS_REGCLASS_MMX && kind != ZYDIS_REGCLASS_X87;
}

/// Whether an instruction's effect depends on nothing but the state that the sequence starts from.
bool isRepeatable(const Decoded& decoded) {
  constexpr std::array extensions{ZYDIS_ISA_EXT_BASE,      ZYDIS_ISA_EXT_LONGMODE,   ZYDIS_ISA_EXT_SSE,
                                  ZYDIS_ISA_EXT_SSE2,      ZYDIS_ISA_EXT_SSE3,       ZYDIS_ISA_EXT_SSE4,
                                  ZYDIS_ISA_EXT_AVX,       ZYDIS_ISA_EXT_AVX2,       ZYDIS_ISA_EXT_AVX2GATHER,
                                  ZYDIS_ISA_EXT_FMA,       ZYDIS_ISA_EXT_BMI1,       ZYDIS_ISA_EXT_BMI2,
                                  ZYDIS_ISA_EXT_ADOX_ADCX, ZYDIS_ISA_EXT_AVX512EVEX, ZYDIS_ISA_EXT_AVX512VEX};
  constexpr std::array excluded{ZYDIS_CATEGORY_COND_BR, ZYDIS_CATEGORY_UNCOND_BR,  ZYDIS_CATEGORY_SYSTEM,
                                ZYDIS_CATEGORY_SYSCALL, ZYDIS_CATEGORY_SYSRET,     ZYDIS_CATEGORY_INTERRUPT,
                                ZYDIS_CATEGORY_IO,      ZYDIS_CATEGORY_IOSTRINGOP, ZYDIS_CATEGORY_SEGOP};
  constexpr ZydisInstructionAttributes prefixes = ZYDIS_ATTRIB_HAS_LOCK | ZYDIS_ATTRIB_HAS_REP | ZYDIS_ATTRIB_HAS_REPE |
                                                  ZYDIS_ATTRIB_HAS_REPNE | ZYDIS_ATTRIB_HAS_SEGMENT;
  const ZydisDecodedInstruction& info = decoded.info;
  const auto harmless = [](const ZydisDecodedOperand& operand) {
    if (operand.type == ZYDIS_OPERAND_TYPE_REGISTER) return isHarmlessRegister(operand.reg.value);
    return operand.type != ZYDIS_OPERAND_TYPE_MEMORY || isHarmlessRegister(operand.mem.base);
  };
  return std::ranges::count(extensions, info.meta.isa_ext) > 0 &&
         std::ranges::count(excluded, info.meta.category) == 0 && (info.attributes & prefixes) == 0 &&
         info.mnemonic != ZYDIS_MNEMONIC_CPUID && info.mnemonic != ZYDIS_MNEMONIC_XCHG &&
         std::ranges::all_of(std::span(decoded.operands).first(info.operand_count), harmless);
}

class Sequence : public Xbyak::CodeGenerator {
 public:
  explicit Sequence(std::mt19937_64& random) : CodeGenerator(codeBytes, memory->code.data()), random_(random) {
    const std::array kept{rbx, rbp, r12, r13, r14, r15};
    for (const Xbyak::Reg64& reg : kept) push(reg);
    push(qword[at(&memory->state.flags)]);
    popf();
    moveState(true);
    for (int part = 0; part < 6; ++part) emitPart();
    moveState(false);
    pushf();
    pop(qword[at(&memory->state.flags)]);
    cld();
    std::for_each(kept.rbegin(), kept.rend(), [this](const Xbyak::Reg64& reg) { pop(reg); });
    ret();
  }

 private:
  std::uint32_t below(std::uint32_t limit) { return static_cast<std::uint32_t>(random_() % limit); }
  Xbyak::RegRip at(const void* variable) const { return rip + variable; }

  void moveState(bool load) {
    State& state = memory->state;
    for (int index = 0; index < 16; ++index) {
      const Xbyak::Reg64 reg(index);
      const Xbyak::Address place = ptr[at(&state.gprs.at(static_cast<std::size_t>(index)))];
      if (reg != rsp) load ? mov(reg, place) : mov(place, reg);
    }
    for (int index = 0; index < (hasAvx512 ? 32 : 16); ++index) {
      const Xbyak::Xmm reg(hasAvx512 ? Xbyak::Operand::ZMM : Xbyak::Operand::YMM, index);
      const Xbyak::Address place = ptr[at(&state.vectors.at(static_cast<std::size_t>(index)))];
      load ? vmovups(reg, place) : vmovups(place, reg);
    }
    for (int index = 0; hasAvx512 && index < 8; ++index) {
      const Xbyak::Address place = ptr[at(&state.masks.at(static_cast<std::size_t>(index)))];
      load ? kmovq(Xbyak::Opmask(index), place) : kmovq(place, Xbyak::Opmask(index));
    }
  }

  void emitPart() {
    Xbyak::Label first;
    Xbyak::Label second;
    switch (below(7)) {
      case 0:
      case 1:
        mov(qword[at(&memory->loopCounter)], 1 + below(20));
        L(first);
        emitRandom(below(2) == 0 ? 4 : 40);
        below(2) == 0 ? dec(qword[at(&memory->loopCounter)]) : sub(qword[at(&memory->loopCounter)], 1);
        jnz(first, T_NEAR);
        break;
      case 2:
        emitRandom(8);
        below(2) == 0 ? jc(first, T_NEAR) : jle(first, T_NEAR);
        emitRandom(8);
        L(first);
        break;
      case 3:
        call(first);
        jmp(second, T_NEAR);
        L(first);
        emitRandom(8);
        ret();
        L(second);
        break;
      case 4:
        // The red zone must survive the look-up of the target.
        mov(qword[rsp - 8], rcx);
        lea(rdx, ptr[rip + first]);
        jmp(rdx);
        L(first);
        mov(rdx, qword[rsp - 8]);
        break;
      case 5:
        mov(ecx, 1 + below(5));
        L(first);
        adc(rax, rbx);
        db(std::array<std::uint8_t, 2>{0xe2, 0xfb}.data(), 2);  // loop first
        break;
      default: emitString();
    }
    emitRandom(6);
  }

  void emitString() {
    lea(rsi, ptr[at(&memory->data.at(512 + below(256)))]);
    lea(rdi, ptr[at(&memory->data.at(1024 + below(256)))]);
    mov(ecx, below(400));
    rep();
    const std::array<void (CodeGenerator::*)(), 4> operations{&CodeGenerator::movsb, &CodeGenerator::stosq,
                                                              &CodeGenerator::cmpsb, &CodeGenerator::scasb};
    (this->*operations.at(below(4)))();
  }

  void emitRandom(std::uint32_t most) {
    for (std::uint32_t left = 1 + below(most); left > 0;) left -= emitIfRepeatable(randomBytes()) ? 1U : 0U;
  }

  std::array<std::uint8_t, 15> randomBytes() {
    using namespace std::string_view_literals;
    constexpr std::array starts{""sv,         "\x48"sv,     "\x4d"sv,     "\x0f"sv,     "\x66\x0f"sv,
                                "\xf2\x0f"sv, "\x49\x0f"sv, "\xc4\xe2"sv, "\xc4"sv,     "\xc5"sv,
                                "\x62\xf1"sv, "\x62\xf2"sv, "\x62\xf1"sv, "\x62\xf2"sv, "\x62\xd1"sv};
    std::array<std::uint8_t, 15> bytes{};
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random_());
    std::ranges::copy(starts.at(below(starts.size())), bytes.begin());
    // Few random EVEX prefixes are valid: this one names no third register and no broadcast.
    if (bytes[0] == 0x62 && below(2) == 0) {
      bytes[2] |= 0x7c;
      bytes[3] = static_cast<std::uint8_t>((bytes[3] & 0x47) | 0x08);
    }
    return bytes;
  }

  bool emitIfRepeatable(std::array<std::uint8_t, 15> bytes) {
    Decoded decoded{};
    if (!decoded.read(bytes.data()) || !isRepeatable(decoded)) return false;
    const auto& raw = decoded.info.raw;
    if (raw.disp.size == 64) return false;
    if (raw.disp.size == 32) {
      const bool ripRelative = raw.modrm.mod == 0 && raw.modrm.rm == 5;
      const auto* target = reinterpret_cast<const std::uint8_t*>(&memory->data.at(std::size_t{8} * below(200)));
      const auto displacement =
          static_cast<std::int32_t>(ripRelative ? target - getCurr() - decoded.info.length : 64L * below(8));
      std::memcpy(&bytes.at(raw.disp.offset), &displacement, sizeof displacement);
    }
    db(bytes.data(), decoded.info.length);
    return true;
  }

  std::mt19937_64& random_;
};

/// Mostly pointers into the data and small indices, so that many accesses succeed.
void randomise(std::mt19937_64& random) {
  const auto value = [&random]() -> std::uint64_t {
    const std::uint64_t kind = random() % 8;
    if (kind < 5) return reinterpret_cast<std::uintptr_t>(&memory->data.at(512 + 8 * (random() % 128)));
    return kind < 7 ? random() % 64 : random();
  };
  State& state = memory->state;
  std::ranges::generate(state.gprs, value);
  std::ranges::generate(memory->data, value);
  std::ranges::generate(state.masks, std::ref(random));
  for (auto& vector : state.vectors)
    std::ranges::generate(vector, [&] { return random() % 3 > 0 ? random() % 64 : random(); });
  state.flags = random() & statusFlags;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 3) return 2;
  void* place = reinterpret_cast<void*>(0x200000000000);
  memory = static_cast<Memory*>(
      mmap(place, sizeof(Memory), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0));
  if (memory != place) return 1;
  mprotect(memory->guardBelow.data(), memory->guardBelow.size(), PROT_NONE);
  struct sigaction action{};
  action.sa_sigaction = onFault;
  action.sa_flags = SA_SIGINFO;
  for (const int signal : {SIGSEGV, SIGILL, SIGFPE, SIGBUS}) sigaction(signal, &action, nullptr);

  std::mt19937_64 random(std::strtoull(argv[1], nullptr, 10));
  for (long index = 0; index < std::strtol(argv[2], nullptr, 10); ++index) {
    // Every sequence replaces the one before; every fourth stays writable.
    mprotect(memory, codeBytes, PROT_READ | PROT_WRITE);
    const Sequence sequence(random);
    mprotect(memory, codeBytes, PROT_READ | PROT_EXEC | (index % 4 == 0 ? PROT_WRITE : 0));
    randomise(random);
    hash = faults = 0;
    sequence.getCode<void (*)()>()();

    State& state = memory->state;
    state.flags &= statusFlags;
    std::ranges::for_each(state.gprs, mix);
    mix(state.flags);
    std::ranges::for_each(state.masks, mix);
    for (const auto& vector : state.vectors) std::ranges::for_each(vector, mix);
    std::ranges::for_each(memory->data, mix);
    std::printf("sequence %ld: %lu faults, state %016lx\n", index, faults, hash);
  }
}
