// AMD's core events. The event code is in bits 0-7 and 32-35, and the unit mask in bits 8-15.
#pragma once

#include <array>

#include "backend/events/tables/row.hpp"

namespace ridgeline::events::tables {

/// Zen 2 to Zen 5.
inline constexpr auto zen = std::to_array<Row>({
    {"ex_ret_instr", 0x00c0, "Instructions retired"},
    {"ex_ret_brn", 0x00c2, "Branches retired"},
    {"ex_ret_brn_misp", 0x00c3, "Mispredicted branches retired"},
    {"ex_div_busy", 0x00d3, "Cycles in which the integer divider was busy"},
    {"ex_div_count", 0x00d4, "Integer divisions"},
    {"ls_not_halted_cyc", 0x0076, "Core cycles"},
    {"fp_ret_sse_avx_ops.add_sub_flops", 0x0103, "FLOPs of additions and subtractions"},
    {"fp_ret_sse_avx_ops.mult_flops", 0x0203, "FLOPs of multiplications"},
    {"fp_ret_sse_avx_ops.div_flops", 0x0403, "FLOPs of divisions and square roots"},
    {"fp_ret_sse_avx_ops.mac_flops", 0x0803, "FLOPs of fused multiply-adds, two each"},
    {"ls_dispatch.ld_dispatch", 0x0129, "Loads dispatched"},
    {"ls_dispatch.store_dispatch", 0x0229, "Stores dispatched"},
    {"ls_dispatch.ld_st_dispatch", 0x0429, "Operations dispatched that load and store"},
    {"l2_request_g1.rd_blk_l", 0x8060, "L1's requests for a line to read, prefetches included"},
    {"l2_request_g1.rd_blk_x", 0x4060, "L1's requests for a line to write"},
    {"l2_request_g1.ls_rd_blk_c_s", 0x2060, "L1's requests for a shared line"},
    {"l2_cache_req_stat.ic_dc_hit_in_l2", 0xf664, "L1's requests that hit L2"},
    {"l2_cache_req_stat.ic_dc_miss_in_l2", 0x0964, "L1's requests that missed L2"},
    {"ls_l1_d_tlb_miss.all", 0xff45, "Misses of the first data TLB"},
    {"ls_l1_d_tlb_miss.tlb_reload_4k_l2_miss", 0x1045, "Page walks for data in 4 KiB pages"},
    {"ls_l1_d_tlb_miss.tlb_reload_2m_l2_miss", 0x4045, "Page walks for data in 2 MiB pages"},
    {"ls_l1_d_tlb_miss.tlb_reload_1g_l2_miss", 0x8045, "Page walks for data in 1 GiB pages"},
    {"ls_l1_d_tlb_miss.tlb_reload_coalesced_page_miss", 0x2045, "Page walks for data in coalesced pages"},
    {"bp_l1_tlb_miss_l2_tlb_miss.if4k", 0x0185, "Page walks for instructions in 4 KiB pages"},
    {"bp_l1_tlb_miss_l2_tlb_miss.if2m", 0x0285, "Page walks for instructions in 2 MiB pages"},
    {"bp_l1_tlb_miss_l2_tlb_miss.if1g", 0x0485, "Page walks for instructions in 1 GiB pages"},
});

inline constexpr auto zen2And3 = std::to_array<Row>({
    {"fp_ret_sse_avx_ops.all", 0xff03, "SSE and AVX FLOPs of any precision"},
    {"ls_dc_accesses", 0x0040, "Accesses to L1"},
    {"ic_fw32", 0x0080, "Fetches of 32 bytes from the instruction cache"},
    {"l2_request_g1.all_no_prefetch", 0xf960, "Requests to L2, without its own prefetches"},
    {"l2_pf_hit_l2", 0xff70, "Prefetches that hit L2"},
    {"l2_pf_miss_l2_hit_l3", 0xff71, "Prefetches that missed L2 and hit L3"},
    {"l2_pf_miss_l2_l3", 0xff72, "Prefetches that missed L2 and L3"},
});

inline constexpr auto zen2 = std::to_array<Row>({
    {"ls_refills_from_sys.ls_mabresp_lcl_cache", 0x0243, "Demand fills of L1 from a cache on this die"},
    {"ls_refills_from_sys.ls_mabresp_lcl_dram", 0x0843, "Demand fills of L1 from local memory"},
    {"ls_refills_from_sys.ls_mabresp_rmt_cache", 0x1043, "Demand fills of L1 from a cache on another die"},
    {"ls_refills_from_sys.ls_mabresp_rmt_dram", 0x4043, "Demand fills of L1 from remote memory"},
});

inline constexpr auto zen3 = std::to_array<Row>({
    {"ex_ret_ops", 0x00c1, "Operations retired"},
    {"ls_any_fills_from_sys.int_cache", 0x0244, "Fills of L1 from L3 or another L2 of this complex"},
    {"ls_any_fills_from_sys.ext_cache_local", 0x0444, "Fills of L1 from another complex of this node"},
    {"ls_any_fills_from_sys.mem_io_local", 0x0844, "Fills of L1 from local memory"},
    {"ls_any_fills_from_sys.ext_cache_remote", 0x1044, "Fills of L1 from a complex of another node"},
    {"ls_any_fills_from_sys.mem_io_remote", 0x4044, "Fills of L1 from remote memory"},
});

inline constexpr auto zen4And5 = std::to_array<Row>({
    {"ex_ret_ops", 0x00c1, "Operations retired"},
    {"de_src_op_disp.all", 0x07aa, "Operations dispatched"},
    {"de_no_dispatch_per_slot.no_ops_from_frontend", 0x1000001a0, "Dispatch slots that the front end left empty"},
    {"de_no_dispatch_per_slot.backend_stalls", 0x100001ea0, "Dispatch slots that the back end could not take"},
    {"de_no_dispatch_per_slot.smt_contention", 0x1000060a0, "Dispatch slots that went to the sibling thread"},
    {"fp_ret_x87_fp_ops.all", 0x0702, "x87 FLOPs"},
    {"ls_l1_d_tlb_miss.all_l2_miss", 0xf045, "Page walks for data"},
    {"ls_any_fills_from_sys.local_ccx", 0x0244, "Fills of L1 from L3 or another L2 of this complex"},
    {"ls_any_fills_from_sys.near_cache", 0x0444, "Fills of L1 from another complex of this node"},
    {"ls_any_fills_from_sys.dram_io_near", 0x0844, "Fills of L1 from local memory"},
    {"ls_any_fills_from_sys.far_cache", 0x1044, "Fills of L1 from a complex of another node"},
    {"ls_any_fills_from_sys.dram_io_far", 0x4044, "Fills of L1 from remote memory"},
});

inline constexpr auto zen4 = std::to_array<Row>({
    {"fp_ret_sse_avx_ops.all", 0x1f03, "SSE and AVX FLOPs of any precision"},
    {"l2_pf_miss_l2_hit_l3.all", 0xff71, "Prefetches that missed L2 and hit L3"},
    {"l2_pf_miss_l2_l3.all", 0xff72, "Prefetches that missed L2 and L3"},
});

/// The FLOP event's low mask bits choose operations, and its high ones a type: `all:packed_double_flops` has both.
inline constexpr auto zen5 = std::to_array<Row>({
    {"fp_ret_sse_avx_ops.all", 0x0f03, "SSE and AVX FLOPs of any precision"},
    {"fp_ret_sse_avx_ops.scalar_single_flops", 0x4003, "Narrows another mask to scalar single precision"},
    {"fp_ret_sse_avx_ops.packed_single_flops", 0x6003, "Narrows another mask to packed single precision"},
    {"fp_ret_sse_avx_ops.scalar_double_flops", 0x8003, "Narrows another mask to scalar double precision"},
    {"fp_ret_sse_avx_ops.packed_double_flops", 0xa003, "Narrows another mask to packed double precision"},
    {"l2_pf_miss_l2_hit_l3.l2_hwpf", 0x1f71, "L2's prefetches that hit L3"},
    {"l2_pf_miss_l2_l3.l2_hwpf", 0x1f72, "L2's prefetches that missed L3"},
});

}  // namespace ridgeline::events::tables
