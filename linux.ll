; ModuleID = 'src/system/linux.cpp'
source_filename = "src/system/linux.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux5.10.0-musl"

%"struct.std::__1::ranges::__sort" = type { i8 }
%"struct.std::__1::array.5" = type { [1 x ptr] }
%"struct.std::__1::array.6" = type { [6 x ptr] }
%"struct.std::__1::array.7" = type { [10 x ptr] }
%"struct.std::__1::in_place_t" = type { i8 }
%"struct.std::__1::ranges::__begin::__fn" = type { i8 }
%"struct.std::__1::ranges::__end::__fn" = type { i8 }
%"struct.std::__1::ranges::__next" = type { i8 }
%"struct.std::__1::ranges::__advance" = type { i8 }
%"struct.std::__1::ranges::__iter_swap::__fn" = type { i8 }
%"struct.std::__1::ranges::__swap::__fn" = type { i8 }
%"struct.std::__1::ranges::__iter_move::__fn" = type { i8 }
%"class.std::__1::locale::id" = type <{ %"struct.std::__1::once_flag", i32, [4 x i8] }>
%"struct.std::__1::once_flag" = type { i64 }
%"class.std::__1::optional" = type { %"struct.std::__1::__optional_move_assign_base.base", [7 x i8] }
%"struct.std::__1::__optional_move_assign_base.base" = type { %"struct.std::__1::__optional_copy_assign_base.base" }
%"struct.std::__1::__optional_copy_assign_base.base" = type { %"struct.std::__1::__optional_move_base.base" }
%"struct.std::__1::__optional_move_base.base" = type { %"struct.std::__1::__optional_copy_base.base" }
%"struct.std::__1::__optional_copy_base.base" = type { %"struct.std::__1::__optional_storage_base.base" }
%"struct.std::__1::__optional_storage_base.base" = type { %"struct.std::__1::__optional_destruct_base.base" }
%"struct.std::__1::__optional_destruct_base.base" = type <{ %union.anon, i8 }>
%union.anon = type { i64 }
%"class.std::__1::basic_ifstream" = type { %"class.std::__1::basic_istream.base", %"class.std::__1::basic_filebuf", %"class.std::__1::basic_ios.base" }
%"class.std::__1::basic_istream.base" = type { ptr, i64 }
%"class.std::__1::basic_filebuf" = type <{ %"class.std::__1::basic_streambuf", ptr, ptr, ptr, [8 x i8], i64, ptr, i64, ptr, ptr, %struct.__mbstate_t, %struct.__mbstate_t, i32, i32, i8, i8, i8, [5 x i8] }>
%"class.std::__1::basic_streambuf" = type { ptr, %"class.std::__1::locale", ptr, ptr, ptr, ptr, ptr, ptr }
%"class.std::__1::locale" = type { ptr }
%struct.__mbstate_t = type { i32, i32 }
%"class.std::__1::basic_ios.base" = type <{ %"class.std::__1::ios_base", ptr, %"struct.std::__1::_SentinelValueFill" }>
%"class.std::__1::ios_base" = type { ptr, i32, i64, i64, i32, i32, ptr, ptr, ptr, ptr, i64, i64, ptr, i64, i64, ptr, i64, i64 }
%"struct.std::__1::_SentinelValueFill" = type { i32 }
%"class.std::__1::__fs::filesystem::path" = type { %"class.std::__1::basic_string" }
%"class.std::__1::basic_string" = type { %struct.anon }
%struct.anon = type { %"union.std::__1::basic_string<char>::__rep" }
%"union.std::__1::basic_string<char>::__rep" = type { %"struct.std::__1::basic_string<char>::__long" }
%"struct.std::__1::basic_string<char>::__long" = type { %struct.anon.1, i64, ptr }
%struct.anon.1 = type { i64 }
%"struct.std::__1::basic_string<char>::__short" = type { %struct.anon.0, [23 x i8] }
%struct.anon.0 = type { i8 }
%"class.std::__1::basic_istream<char>::sentry" = type { i8 }
%class.anon.21 = type { ptr, ptr, ptr }
%"class.std::__1::basic_string_view" = type { ptr, i64 }
%"struct.std::__1::__less" = type { i8 }
%"class.std::__1::vector" = type { ptr, ptr, %struct.anon.2 }
%struct.anon.2 = type { ptr }
%"class.std::__1::__wrap_iter" = type { ptr }
%"struct.std::__1::greater" = type { i8 }
%"struct.std::__1::identity" = type { i8 }
%"class.std::__1::__wrap_iter.3" = type { ptr }
%class.anon.14 = type { ptr, ptr }
%class.anon.15 = type { ptr, ptr }
%"class.std::__1::vector<unsigned long>::__destroy_vector" = type { ptr }
%"struct.std::__1::array" = type { [8 x %struct.cpu_set_t] }
%struct.cpu_set_t = type { [16 x i64] }
%"class.std::__1::span" = type { ptr, i64 }
%"struct.qlstm::detail::system::HostCpu" = type <{ %"class.std::__1::basic_string", i8, i8, i8, i8, i8, i8, i8, i8 }>
%"class.std::__1::span.4" = type { ptr, i64 }
%"class.std::__1::error_code" = type { i32, ptr }
%"struct.std::__1::__optional_destruct_base" = type <{ %union.anon, i8, [7 x i8] }>
%class.anon = type { i8 }
%"class.std::__1::__scope_guard" = type { %"struct.std::__1::basic_string<char>::__annotate_new_size" }
%"struct.std::__1::basic_string<char>::__annotate_new_size" = type { ptr }
%"struct.std::__1::__exception_guard_exceptions" = type <{ %class.anon.9, i8, [7 x i8] }>
%class.anon.9 = type { ptr }
%"struct.std::__1::__allocation_result" = type { ptr, i64 }
%"struct.std::__1::integral_constant" = type { i8 }
%"struct.std::__1::vector<unsigned long>::_ConstructTransaction" = type { ptr, ptr, ptr }
%"class.std::__1::__split_buffer" = type { %"class.std::__1::__split_buffer_pointer_layout" }
%"class.std::__1::__split_buffer_pointer_layout" = type { ptr, ptr, ptr, %struct.anon.16 }
%struct.anon.16 = type { ptr }
%"struct.std::__1::__allocation_result.17" = type { ptr, i64 }
%"struct.std::__1::integral_constant.18" = type { i8 }
%"struct.std::__1::pair" = type <{ ptr, i8, [7 x i8] }>
%class.anon.19 = type { ptr, ptr, ptr }
%class.anon.20 = type { ptr, ptr, ptr }
%"class.std::__1::basic_ios" = type <{ %"class.std::__1::ios_base", ptr, %"struct.std::__1::_SentinelValueFill", [4 x i8] }>
%"class.std::__1::basic_istream" = type { ptr, i64, %"class.std::__1::basic_ios.base" }
%"class.std::__1::__scope_guard.22" = type { %class.anon.23 }
%class.anon.23 = type { ptr }
%"class.std::__1::__scope_guard.24" = type { %class.anon.25 }
%class.anon.25 = type { ptr }

$_ZNSt3__18optionalImEC2B9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_ = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA17_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j = comdat any

$_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev = comdat any

$_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEcvbB9nie220108Ev = comdat any

$_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EE = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev = comdat any

$_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEOS9_PKS6_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4findB9nie220108EPKcm = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA14_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IPKcvEERKT_NS2_6formatE = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvEERKT_NS2_6formatE = comdat any

$_ZNKSt3__14__fs10filesystem4path13relative_pathB9nie220108Ev = comdat any

$_ZNKSt3__18optionalImEcvbB9nie220108Ev = comdat any

$_ZNSt3__13minB9nie220108ImEERKT_S3_S3_ = comdat any

$_ZNKRSt3__18optionalImEdeB9nie220108Ev = comdat any

$_ZNKRSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_ = comdat any

$_ZNSt3__18optionalImEC2B9nie220108IRKmTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS6_EEEiE4typeELi0EEEOS6_ = comdat any

$_ZNKSt3__14__fs10filesystem4path5emptyB9nie220108Ev = comdat any

$_ZNKSt3__14__fs10filesystem4path11parent_pathB9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystem4pathaSB9nie220108EOS2_ = comdat any

$_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEEC2B9nie220108Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev = comdat any

$_ZNSt3__1eqB9nie220108IPKmEEbRKNS_11__wrap_iterIT_EES7_ = comdat any

$_ZNKSt3__111__wrap_iterIPKmEdeB9nie220108Ev = comdat any

$_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEPKS6_OS9_ = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108EONS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEENS2_6formatE = comdat any

$_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERmTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_ = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA13_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEntB9nie220108Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev = comdat any

$_ZNSt3__111__wrap_iterIPKmEppB9nie220108Ev = comdat any

$_ZNKSt3__16ranges6__sortclB9nie220108ITkNS0_19random_access_rangeERNS_6vectorImNS_9allocatorImEEEENS_7greaterIvEENS_8identityEQ8sortableIDTclL_ZNS0_5__cpo5beginEEclsr3stdE7declvalIRT_EEEET0_T1_EEENS_7_IfImplIX14borrowed_rangeISC_EEE7_SelectISE_NS0_8danglingEEEOSC_SF_SG_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEEixB9nie220108Em = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev = comdat any

$_ZNSt3__15arrayI9cpu_set_tLm8EE4dataB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE9push_backB9nie220108ERKm = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA2_cvEERKT_NS2_6formatE = comdat any

$_ZNOSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_ = comdat any

$_ZNKSt3__14spanISt4byteLm18446744073709551615EE4sizeB9nie220108Ev = comdat any

$_ZNKSt3__14spanISt4byteLm18446744073709551615EE4dataB9nie220108Ev = comdat any

$_ZNKSt3__14__fs10filesystem4path11is_absoluteB9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA7_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA1_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__14spanIKPKcLm18446744073709551615EEC2B9nie220108IS2_Lm6EQ24__span_array_convertibleIKTL0__T_EEERKNS_5arrayIS8_XT0_EEE = comdat any

$_ZNSt3__110error_codeC2B9nie220108Ev = comdat any

$_ZNSt3__127__optional_move_assign_baseImLb1EEC2Ev = comdat any

$_ZNSt3__127__optional_copy_assign_baseImLb1EEC2Ev = comdat any

$_ZNSt3__120__optional_move_baseImLb1EEC2Ev = comdat any

$_ZNSt3__120__optional_copy_baseImLb1EEC2Ev = comdat any

$_ZNSt3__123__optional_storage_baseImLb0EEC2Ev = comdat any

$_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108ERKS2_ = comdat any

$_ZNSt3__14__fs10filesystem4pathdVB9nie220108ERKS2_ = comdat any

$_ZNKSt3__14__fs10filesystem4path12has_filenameB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108Ec = comdat any

$_ZNKSt3__14__fs10filesystem4path6nativeB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108ERKS5_ = comdat any

$_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE5emptyB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108ERKS5_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev = comdat any

$_ZNSt3__112__to_addressB9nie220108IKcEEPT_S3_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev = comdat any

$_ZNSt3__114pointer_traitsIPKcE10pointer_toB9nie220108ERS1_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__get_long_sizeB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__get_short_sizeB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5__repC2B9nie220108ENS5_7__shortE = comdat any

$__clang_call_terminate = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8capacityB9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__get_long_capB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108EOS5_ = comdat any

$_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC1B9nie220108EOS5_ENKUlRS5_E_clES7_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev = comdat any

$_ZNSt3__110__str_findB9nie220108IcmNS_11char_traitsIcEETnT0_Lm18446744073709551615EEES3_PKT_S3_S6_S3_S3_ = comdat any

$_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc = comdat any

$_ZNSt3__118__search_substringB9nie220108IcNS_11char_traitsIcEEEEPKT_S5_S5_S5_S5_ = comdat any

$_ZNSt3__111char_traitsIcE4findB9nie220108EPKcmRS2_ = comdat any

$_ZNSt3__111char_traitsIcE7compareB9nie220108EPKcS3_m = comdat any

$_ZNSt3__118__constexpr_memchrB9nie220108IKccEEPT_S3_T0_m = comdat any

$_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108INS_17basic_string_viewIcS2_EETnNS_9enable_ifIXaa35__can_be_converted_to_string_view_vIcS2_T_Entsr7is_sameIu14__remove_cvrefISA_ES5_EE5valueEiE4typeELi0EEERKSA_ = comdat any

$_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4dataB9nie220108Ev = comdat any

$_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4sizeB9nie220108Ev = comdat any

$_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_ = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA8_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA18_cvEERKT_NS2_6formatE = comdat any

$_ZNSt3__18optionalImEC2B9nie220108IlTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS4_EEEiE4typeELi0EEEOS4_ = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA8_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEERS5_SA_SA_ = comdat any

$_ZNSt3__18distanceB9nie220108IPKcEENS_15iterator_traitsIT_E15difference_typeES4_S4_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__addr_in_rangeB9nie220108IcEEbRKT_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE25__grow_by_without_replaceB9nie220108Emmmmmm = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_increaseB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE28__copy_non_overlapping_rangeB9nie220108IPKcS8_EEPcT_T0_S9_ = comdat any

$_ZNSt3__112__to_addressB9nie220108IcEEPT_S2_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev = comdat any

$_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__set_sizeB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108IPKcTnNS_9enable_ifIXsr29__has_input_iterator_categoryIT_EE5valueEiE4typeELi0EEESA_SA_RKS4_ = comdat any

$_ZNSt3__110__distanceB9nie220108IPKcTnNS_9enable_ifIXsr37__has_random_access_iterator_categoryIT_EE5valueEiE4typeELi0EEENS_11conditionalIXsr21__is_primary_templateINS_15iterator_traitsIu14__remove_cvrefIS4_EEEEE5valueENS_20incrementable_traitsIS9_EESA_E4type15difference_typeES4_S4_ = comdat any

$_ZNSt3__121__is_pointer_in_rangeB9nie220108IccTnNS_9enable_ifIXsr25__is_less_than_comparableIPKT_PKT0_EE5valueEiE4typeELi0EEEbS4_S4_S7_ = comdat any

$_ZNKSt3__16__lessIvvEclB9nie220108IPKcS4_EEbRKT_RKT0_ = comdat any

$_ZNSt3__118__make_scope_guardB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEENS_13__scope_guardIT_EES9_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeC2B9nie220108ERS5_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__set_long_sizeB9nie220108Em = comdat any

$_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEED2B9nie220108Ev = comdat any

$_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEC2B9nie220108ES7_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeclB9nie220108Ev = comdat any

$_ZNSt3__111char_traitsIcE4copyB9nie220108EPcPKcm = comdat any

$_ZNSt3__119__constexpr_memmoveB9nie220108IcKcEEPT_S3_PT0_NS_15__element_countE = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev = comdat any

$_ZNSt3__114pointer_traitsIPcE10pointer_toB9nie220108ERc = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initIPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvSA_SA_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_m = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__init_internal_bufferB9nie220108Em = comdat any

$_ZNSt3__122__make_exception_guardB9nie220108IZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EENS_28__exception_guard_exceptionsISA_EESA_ = comdat any

$_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_E10__completeB9nie220108Ev = comdat any

$_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_ED2B9nie220108Ev = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8max_sizeB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE20__throw_length_errorB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__fits_in_ssoB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__allocate_long_bufferB9nie220108ERS4_m = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIcEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_ = comdat any

$_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev = comdat any

$_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev = comdat any

$_ZNSt3__120__throw_length_errorB9nie220108EPKc = comdat any

$_ZNSt12length_errorC2B9nie220108EPKc = comdat any

$_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIcEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__align_allocation_sizeB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__longC2B9nie220108ENS_19__allocation_resultIPcmEEm = comdat any

$_ZNSt3__19allocatorIcE8allocateB9nie220108Em = comdat any

$_ZNSt3__119__allocation_resultIPcmEC2B9nie220108ES1_m = comdat any

$_ZSt28__throw_bad_array_new_lengthB9nie220108v = comdat any

$_ZNSt3__117__libcpp_allocateB9nie220108IcEEPT_NS_15__element_countEm = comdat any

$_ZNSt3__124__is_overaligned_for_newB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__align_itB9nie220108ILm8EEEmm = comdat any

$_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EC2B9nie220108ESC_ = comdat any

$_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_mENKUlvE_clEv = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__reset_internal_bufferB9nie220108ENS5_5__repE = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIcEEE10deallocateB9nie220108ERS2_Pcm = comdat any

$_ZNSt3__19allocatorIcE10deallocateB9nie220108EPcm = comdat any

$_ZNSt3__119__libcpp_deallocateB9nie220108IcEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA18_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJlEEENS_10in_place_tEDpOT_ = comdat any

$_ZNKSt3__123__optional_storage_baseImLb0EE9has_valueB9nie220108Ev = comdat any

$_ZNSt3__13minB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_ = comdat any

$_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_ = comdat any

$_ZNKRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev = comdat any

$_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJRKmEEENS_10in_place_tEDpOT_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEaSB9nie220108EOS5_ = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__move_assignB9nie220108ERS5_NS_17integral_constantIbLb1EEE = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_shrinkB9nie220108Em = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_NS_17integral_constantIbLb1EEE = comdat any

$_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED2Ev = comdat any

$_ZTv0_n24_NSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPKm = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_ = comdat any

$_ZNSt3__111__wrap_iterIPKmEC2B9nie220108ES2_ = comdat any

$_ZNKSt3__111__wrap_iterIPKmE4baseB9nie220108Ev = comdat any

$_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_EUlvE_ZNS5_IJEEES6_S9_EUlvE0_EEvbT_T0_ = comdat any

$_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE_clEv = comdat any

$_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE0_clEv = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJEEEvDpOT_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionC2B9nie220108ERS3_m = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S7_DpOS8_ = comdat any

$_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE19__annotate_increaseB9nie220108Em = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_ = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev = comdat any

$_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorImEEEEvPKvS4_S4_S4_ = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev = comdat any

$_ZNSt3__114__construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_ = comdat any

$_ZNSt3__112construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_ = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_shrinkB9nie220108Em = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJEEEPmDpOT_ = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE11__recommendB9nie220108Em = comdat any

$_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEEC2EmmRS2_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_sentinelB9nie220108EPm = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE26__swap_out_circular_bufferERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE = comdat any

$_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE8max_sizeB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE20__throw_length_errorB9nie220108Ev = comdat any

$_ZNSt3__13maxB9nie220108ImEERKT_S3_S3_ = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorImEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_ = comdat any

$_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev = comdat any

$_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev = comdat any

$_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_EC2B9nie220108ERKS3_ = comdat any

$_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorImEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E15__get_allocatorB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E10__set_dataB9nie220108EPm = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E11__front_capB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E17__set_valid_rangeB9nie220108EPmS6_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108Em = comdat any

$_ZNSt3__19allocatorImE8allocateB9nie220108Em = comdat any

$_ZNSt3__119__allocation_resultIPmmEC2B9nie220108ES1_m = comdat any

$_ZNSt3__117__libcpp_allocateB9nie220108ImEEPT_NS_15__element_countEm = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_deleteB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev = comdat any

$_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorImEEPmEEvRT_T0_S6_S6_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE14__swap_layoutsB9nie220108ERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE = comdat any

$_ZNKSt3__16vectorImNS_9allocatorImEEE14__annotate_newB9nie220108Em = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_sentinelB9nie220108Ev = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_capacityB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108EPm = comdat any

$_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorImEEE10deallocateB9nie220108ERS2_Pmm = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E8capacityB9nie220108Ev = comdat any

$_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPm = comdat any

$_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPmNS_17integral_constantIbLb0EEE = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorImEEE7destroyB9nie220108ImTnNS_9enable_ifIXnt15__has_destroy_vIS2_PT_EEiE4typeELi0EEEvRS2_S7_ = comdat any

$_ZNSt3__112__destroy_atB9nie220108ImEEvPT_ = comdat any

$_ZNSt3__19allocatorImE10deallocateB9nie220108EPmm = comdat any

$_ZNSt3__119__libcpp_deallocateB9nie220108ImEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm = comdat any

$_ZNSt3__16ranges6__sort14__sort_fn_implB9nie220108INS_11__wrap_iterIPmEES5_NS_7greaterIvEENS_8identityEEET_S9_T0_RT1_RT2_ = comdat any

$_ZNKSt3__16ranges7__begin4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ14__member_beginIT_EEEDaOS9_ = comdat any

$_ZNKSt3__16ranges5__end4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ12__member_endIT_EEEDaOS9_ = comdat any

$_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EES7_S7_T0_ = comdat any

$_ZNSt3__116__make_projectedB9nie220108INS_7greaterIvEENS_8identityETnNS_9enable_ifIXaantsr17is_member_pointerIu7__decayIT_EEE5valuesr13__is_identityIu7__decayIT0_EEE5valueEiE4typeELi0EEERS5_SB_RS7_ = comdat any

$_ZNSt3__111__sort_implB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEENS_7greaterIvEEEEvT0_S7_RT1_ = comdat any

$_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EEvRS7_T0_ = comdat any

$_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEES4_EEvT0_T1_ = comdat any

$_ZNSt3__115__sort_dispatchB9nie220108INS_15_RangeAlgPolicyEPmNS_7greaterIvEEEEvT0_S5_RT1_ = comdat any

$_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_ = comdat any

$_ZNSt3__135__check_strict_weak_ordering_sortedB9nie220108IPmNS_7greaterIvEEEEvT_S4_RT0_ = comdat any

$_ZNSt3__110__bit_log2B9nie220108ImEET_S1_ = comdat any

$_ZNSt3__118__to_unsigned_likeB9nie220108IlEEu15__make_unsignedIT_ES1_ = comdat any

$_ZNSt3__111__introsortINS_15_RangeAlgPolicyERNS_7greaterIvEEPmLb1EEEvT1_S6_T0_NS_15iterator_traitsIS6_E15difference_typeEb = comdat any

$_ZNSt3__113__countl_zeroB9nie220108ImEEiT_ = comdat any

$_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_ = comdat any

$_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_ = comdat any

$_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_ = comdat any

$_ZNSt3__17__sort4B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S7_ = comdat any

$_ZNSt3__17__sort5B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S8_S7_ = comdat any

$_ZNSt3__116__insertion_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_ = comdat any

$_ZNSt3__126__insertion_sort_unguardedB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_ = comdat any

$_ZNSt3__114__partial_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_RT0_ = comdat any

$_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_ = comdat any

$_ZNSt3__131__partition_with_equals_on_leftB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEET0_S6_S6_T1_ = comdat any

$_ZNSt3__118__bitset_partitionB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_ = comdat any

$_ZNSt3__132__partition_with_equals_on_rightB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_ = comdat any

$_ZNSt3__127__insertion_sort_incompleteB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEbT1_S6_T0_ = comdat any

$_ZNKSt3__16ranges6__swap4__fnclB9nie220108ITkNS1_14__exchangeableEmEEvRT_S5_ = comdat any

$_ZNSt3__18exchangeB9nie220108ImmEET_RS1_OT0_ = comdat any

$_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_ = comdat any

$_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_ = comdat any

$_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_ = comdat any

$_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EES5_S5_T0_ = comdat any

$_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyEPmS2_EEvT0_T1_ = comdat any

$_ZNSt3__119__partial_sort_implB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_OT0_ = comdat any

$_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EEvRS5_T0_ = comdat any

$_ZNSt3__111__make_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_ = comdat any

$_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb0ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_ = comdat any

$_ZNSt3__111__sort_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_ = comdat any

$_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb1ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_ = comdat any

$_ZNSt3__19__sift_upB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE = comdat any

$_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_ = comdat any

$_ZNSt3__110__pop_heapB9nie220108INS_15_RangeAlgPolicyENS_7greaterIvEEPmEEvT1_S5_RT0_NS_15iterator_traitsIS5_E15difference_typeE = comdat any

$_ZNSt3__117__floyd_sift_downB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEET1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE = comdat any

$_ZNSt3__122__populate_left_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm = comdat any

$_ZNSt3__123__populate_right_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm = comdat any

$_ZNSt3__117__swap_bitmap_posB9nie220108INS_15_RangeAlgPolicyEPmEEvT0_S3_RmS4_ = comdat any

$_ZNSt3__133__bitset_partition_partial_blocksB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmmEEvRT1_S7_T0_RT2_RmSB_ = comdat any

$_ZNSt3__124__swap_bitmap_pos_withinB9nie220108INS_15_RangeAlgPolicyEPmEEvRT0_S4_RmS5_ = comdat any

$_ZNSt3__19make_pairB9nie220108IRPmRbEENS_4pairINS_18__unwrap_referenceIu7__decayIT_EE4typeENS5_Iu7__decayIT0_EE4typeEEEOS6_OSA_ = comdat any

$_ZNSt3__113__countr_zeroB9nie220108ImEEiT_ = comdat any

$_ZNSt3__113__libcpp_blsrB9nie220108Em = comdat any

$_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS5_S6_EEEvOS5_OS6_ = comdat any

$_ZNSt3__14pairIPmbEC2B9nie220108IRS1_RbTnNS_9enable_ifIXclsr25__check_pair_constructionIS1_bEE23__is_pair_constructibleIT_T0_EEEiE4typeELi0EEEOS7_OS8_ = comdat any

$_ZNSt3__118__unwrap_iter_implINS_11__wrap_iterIPmEELb1EE8__unwrapB9nie220108ES3_ = comdat any

$_ZNSt3__112__to_addressB9nie220108INS_11__wrap_iterIPmEETnNS_9enable_ifIXsr4_AndINS_8is_classIT_EENS_15_IsFancyPointerIS6_EEEE5valueEiE4typeELi0EEEu7__decayIDTclsr19__to_address_helperIS6_EE6__callclsr3stdE7declvalIRKS6_EEEEESD_ = comdat any

$_ZNSt3__119__to_address_helperINS_11__wrap_iterIPmEEvE6__callB9nie220108ERKS3_ = comdat any

$_ZNSt3__114pointer_traitsINS_11__wrap_iterIPmEEE10to_addressB9nie220108ES3_ = comdat any

$_ZNKSt3__111__wrap_iterIPmE4baseB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPm = comdat any

$_ZNSt3__111__wrap_iterIPmEC2B9nie220108ES1_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorC2B9nie220108ERS3_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorclB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE5clearB9nie220108Ev = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE22__base_destruct_at_endB9nie220108EPm = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ = comdat any

$_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_EUlvE_ZNS5_IJS7_EEES8_SB_EUlvE0_EEvbT_T0_ = comdat any

$_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE_clEv = comdat any

$_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE0_clEv = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJRKmEEEvDpOT_ = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJRKmETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S9_DpOSA_ = comdat any

$_ZNSt3__114__construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_ = comdat any

$_ZNSt3__112construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_ = comdat any

$_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJRKmEEEPmDpOT_ = comdat any

$_ZNRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev = comdat any

$_ZNKSt3__14__fs10filesystem4path18has_root_directoryB9nie220108Ev = comdat any

$_ZNKSt3__15arrayIPKcLm6EE4dataB9nie220108Ev = comdat any

$_ZNKSt3__14__fs10filesystem4path5c_strB9nie220108Ev = comdat any

$_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1EPKcj = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5c_strB9nie220108Ev = comdat any

$_ZNSt3__19basic_iosIcNS_11char_traitsIcEEEC2B9nie220108Ev = comdat any

$_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEEC2B9nie220108EPNS_15basic_streambufIcS2_EE = comdat any

$_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE8setstateB9nie220108Ej = comdat any

$_ZNSt3__18ios_baseC2B9nie220108Ev = comdat any

$_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE4initB9nie220108EPNS_15basic_streambufIcS2_EE = comdat any

$_ZNSt3__118_SentinelValueFillINS_11char_traitsIcEEE6__initB9nie220108Ev = comdat any

$_ZNSt3__111char_traitsIcE3eofB9nie220108Ev = comdat any

$_ZNSt3__18ios_base8setstateB9nie220108Ej = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE4failB9nie220108Ev = comdat any

$_ZNKSt3__18ios_base4failB9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA17_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNKSt3__113basic_istreamIcNS_11char_traitsIcEEE6sentrycvbB9nie220108Ev = comdat any

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5clearB9nie220108Ev = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5rdbufB9nie220108Ev = comdat any

$_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108Ev = comdat any

$_ZNSt3__111char_traitsIcE11eq_int_typeB9nie220108Eii = comdat any

$_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev = comdat any

$_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE5egptrB9nie220108Ev = comdat any

$_ZZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ENKUllE_clEl = comdat any

$_ZNSt3__18ios_base18__setstate_nothrowB9nie220108Ej = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE10exceptionsB9nie220108Ev = comdat any

$_ZNKSt3__18ios_base5rdbufB9nie220108Ev = comdat any

$_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev = comdat any

$_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_ = comdat any

$_ZNSt3__111char_traitsIcE11to_int_typeB9nie220108Ec = comdat any

$_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_ED2B9nie220108Ev = comdat any

$_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EC2B9nie220108ES5_ = comdat any

$_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvENKUlvE_clEv = comdat any

$_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108Ev = comdat any

$_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE15__gbump_ptrdiffB9nie220108El = comdat any

$_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_ = comdat any

$_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5gbumpB9nie220108Ei = comdat any

$_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_ED2B9nie220108Ev = comdat any

$_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EC2B9nie220108ES5_ = comdat any

$_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvENKUlvE_clEv = comdat any

$_ZNKSt3__18ios_base10exceptionsB9nie220108Ev = comdat any

$_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5widenB9nie220108Ec = comdat any

$_ZNSt3__19use_facetB9nie220108INS_5ctypeIcEEEERKT_RKNS_6localeE = comdat any

$_ZNKSt3__15ctypeIcE5widenB9nie220108Ec = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA14_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IPKcEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE13__range_beginB9nie220108ES4_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE11__range_endB9nie220108ES4_ = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEEEvRSA_RKT_ = comdat any

$_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE13__range_beginB9nie220108ERKS8_ = comdat any

$_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE11__range_endB9nie220108ERKS8_ = comdat any

$_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6lengthB9nie220108Ev = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA13_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA2_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA7_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA1_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_ = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE13__range_beginB9nie220108EPKc = comdat any

$_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE11__range_endB9nie220108EPKc = comdat any

$_ZNSt3__16ranges5__cpo4sortE = comdat any

$_ZNSt3__18in_placeE = comdat any

$_ZNSt3__16ranges5__cpo5beginE = comdat any

$_ZNSt3__16ranges5__cpo3endE = comdat any

$_ZNSt3__16ranges5__cpo4nextE = comdat any

$_ZNSt3__16ranges5__cpo7advanceE = comdat any

$_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE = comdat any

$_ZNSt3__16ranges5__cpo4swapE = comdat any

$_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE = comdat any

$_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE4nextE = comdat any

@.str = private unnamed_addr constant [17 x i8] c"proc/self/cgroup\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c",\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c",cpu,\00", align 1
@.str.3 = private unnamed_addr constant [14 x i8] c"sys/fs/cgroup\00", align 1
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.5 = private unnamed_addr constant [4 x i8] c"cpu\00", align 1
@.str.6 = private unnamed_addr constant [27 x i8] c"sys/devices/system/cpu/cpu\00", align 1
@.str.7 = private unnamed_addr constant [13 x i8] c"cpu_capacity\00", align 1
@_ZNSt3__16ranges5__cpo4sortE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__sort" undef, comdat, align 1
@.str.8 = private unnamed_addr constant [2 x i8] c"/\00", align 1
@.str.9 = private unnamed_addr constant [15 x i8] c"XDG_CACHE_HOME\00", align 1
@.str.10 = private unnamed_addr constant [5 x i8] c"HOME\00", align 1
@.str.11 = private unnamed_addr constant [7 x i8] c".cache\00", align 1
@_ZZN5qlstm6detail6system16opencl_librariesEvE5usual = internal constant %"struct.std::__1::array.5" { [1 x ptr] [ptr @.str.12] }, align 8
@.str.12 = private unnamed_addr constant [15 x i8] c"libOpenCL.so.1\00", align 1
@_ZZN5qlstm6detail6system16opencl_librariesEvE10of_vendors = internal constant %"struct.std::__1::array.6" { [6 x ptr] [ptr @.str.13, ptr @.str.14, ptr @.str.15, ptr @.str.16, ptr @.str.17, ptr @.str.18] }, align 8
@.str.13 = private unnamed_addr constant [13 x i8] c"libOpenCL.so\00", align 1
@.str.14 = private unnamed_addr constant [16 x i8] c"libGLES_mali.so\00", align 1
@.str.15 = private unnamed_addr constant [13 x i8] c"libPVROCL.so\00", align 1
@.str.16 = private unnamed_addr constant [27 x i8] c"/vendor/lib64/libOpenCL.so\00", align 1
@.str.17 = private unnamed_addr constant [34 x i8] c"/vendor/lib64/egl/libGLES_mali.so\00", align 1
@.str.18 = private unnamed_addr constant [27 x i8] c"/vendor/lib64/libPVROCL.so\00", align 1
@.str.19 = private unnamed_addr constant [4 x i8] c"dri\00", align 1
@.str.20 = private unnamed_addr constant [7 x i8] c"nvidia\00", align 1
@.str.21 = private unnamed_addr constant [6 x i8] c"nvgpu\00", align 1
@.str.22 = private unnamed_addr constant [7 x i8] c"nvhost\00", align 1
@.str.23 = private unnamed_addr constant [4 x i8] c"kfd\00", align 1
@.str.24 = private unnamed_addr constant [5 x i8] c"mali\00", align 1
@.str.25 = private unnamed_addr constant [5 x i8] c"kgsl\00", align 1
@.str.26 = private unnamed_addr constant [4 x i8] c"dxg\00", align 1
@.str.27 = private unnamed_addr constant [8 x i8] c"galcore\00", align 1
@.str.28 = private unnamed_addr constant [4 x i8] c"pvr\00", align 1
@__const._ZN5qlstm6detail6system12may_have_gpuEv.starts = private unnamed_addr constant %"struct.std::__1::array.7" { [10 x ptr] [ptr @.str.19, ptr @.str.20, ptr @.str.21, ptr @.str.22, ptr @.str.23, ptr @.str.24, ptr @.str.25, ptr @.str.26, ptr @.str.27, ptr @.str.28] }, align 8
@.str.29 = private unnamed_addr constant [17 x i8] c"clGetPlatformIDs\00", align 1
@.str.30 = private unnamed_addr constant [8 x i8] c"cpu.max\00", align 1
@.str.31 = private unnamed_addr constant [17 x i8] c"cpu.cfs_quota_us\00", align 1
@.str.32 = private unnamed_addr constant [18 x i8] c"cpu.cfs_period_us\00", align 1
@.str.33 = private unnamed_addr constant [13 x i8] c"basic_string\00", align 1
@_ZTISt12length_error = external dso_local constant ptr
@_ZTVSt12length_error = external dso_local unnamed_addr constant { [5 x ptr] }, align 8
@_ZTISt20bad_array_new_length = external dso_local constant ptr
@_ZNSt3__18in_placeE = linkonce_odr dso_local constant %"struct.std::__1::in_place_t" zeroinitializer, comdat, align 1
@_ZTVNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE = external dso_local unnamed_addr constant { [5 x ptr], [5 x ptr] }, align 8
@_ZTTNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE = external dso_local unnamed_addr constant [4 x ptr], align 8
@.str.34 = private unnamed_addr constant [7 x i8] c"vector\00", align 1
@_ZNSt3__16ranges5__cpo5beginE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__begin::__fn" undef, comdat, align 1
@_ZNSt3__16ranges5__cpo3endE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__end::__fn" undef, comdat, align 1
@_ZNSt3__16ranges5__cpo4nextE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__next" undef, comdat, align 1
@_ZNSt3__16ranges5__cpo7advanceE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__advance" undef, comdat, align 1
@_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__iter_swap::__fn" undef, comdat, align 1
@_ZNSt3__16ranges5__cpo4swapE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__swap::__fn" undef, comdat, align 1
@_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__iter_move::__fn" undef, comdat, align 1
@_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE4nextE = linkonce_odr dso_local constant %"struct.std::__1::ranges::__next" undef, comdat, align 1
@_ZTVNSt3__19basic_iosIcNS_11char_traitsIcEEEE = external dso_local unnamed_addr constant { [4 x ptr] }, align 8
@_ZTVNSt3__18ios_baseE = external dso_local unnamed_addr constant { [4 x ptr] }, align 8
@_ZNSt3__15ctypeIcE2idE = external dso_local global %"class.std::__1::locale::id", align 8

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local [2 x i64] @_ZN5qlstm6detail6system14quota_of_coresERKNSt3__14__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 personality ptr @__gxx_personality_v0 {
  %2 = alloca %"class.std::__1::optional", align 8
  %3 = alloca ptr, align 8
  %4 = alloca %"class.std::__1::basic_ifstream", align 8
  %5 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %6 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca %"class.std::__1::basic_string", align 8
  %10 = alloca %"class.std::__1::basic_string", align 8
  %11 = alloca %"class.std::__1::basic_string", align 8
  %12 = alloca i32, align 4
  %13 = alloca %"class.std::__1::basic_string", align 8
  %14 = alloca %"class.std::__1::basic_string", align 8
  %15 = alloca i1, align 1
  %16 = alloca i1, align 1
  %17 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %18 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %19 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %20 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %21 = alloca ptr, align 8
  %22 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %23 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %24 = alloca %"class.std::__1::optional", align 8
  %25 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %26 = alloca [2 x i64], align 8
  %27 = alloca %"class.std::__1::optional", align 8
  %28 = alloca i64, align 8
  %29 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  store ptr %0, ptr %3, align 8
  call void @_ZNSt3__18optionalImEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %2) #15
  %30 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA17_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 1 dereferenceable(17) @.str, i8 noundef 0)
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %5, ptr noundef nonnull align 8 dereferenceable(24) %30, ptr noundef nonnull align 8 dereferenceable(24) %6)
          to label %31 unwind label %63

31:                                               ; preds = %1
  invoke void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %4, ptr noundef nonnull align 8 dereferenceable(24) %5, i32 noundef 8)
          to label %32 unwind label %67

32:                                               ; preds = %31
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  br label %33

33:                                               ; preds = %161, %91, %32
  %34 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_(ptr noundef nonnull align 8 dereferenceable(16) %4, ptr noundef nonnull align 8 dereferenceable(24) %9, i8 noundef 58)
          to label %35 unwind label %72

35:                                               ; preds = %33
  %36 = load ptr, ptr %34, align 8
  %37 = getelementptr i8, ptr %36, i64 -24
  %38 = load i64, ptr %37, align 8
  %39 = getelementptr inbounds i8, ptr %34, i64 %38
  %40 = invoke noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %39)
          to label %41 unwind label %72

41:                                               ; preds = %35
  br i1 %40, label %42, label %60

42:                                               ; preds = %41
  %43 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_(ptr noundef nonnull align 8 dereferenceable(16) %4, ptr noundef nonnull align 8 dereferenceable(24) %10, i8 noundef 58)
          to label %44 unwind label %72

44:                                               ; preds = %42
  %45 = load ptr, ptr %43, align 8
  %46 = getelementptr i8, ptr %45, i64 -24
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds i8, ptr %43, i64 %47
  %49 = invoke noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %48)
          to label %50 unwind label %72

50:                                               ; preds = %44
  br i1 %49, label %51, label %60

51:                                               ; preds = %50
  %52 = invoke noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %4, ptr noundef nonnull align 8 dereferenceable(24) %11)
          to label %53 unwind label %72

53:                                               ; preds = %51
  %54 = load ptr, ptr %52, align 8
  %55 = getelementptr i8, ptr %54, i64 -24
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr inbounds i8, ptr %52, i64 %56
  %58 = invoke noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %57)
          to label %59 unwind label %72

59:                                               ; preds = %53
  br label %60

60:                                               ; preds = %59, %50, %41
  %61 = phi i1 [ false, %50 ], [ false, %41 ], [ %58, %59 ]
  br i1 %61, label %76, label %62

62:                                               ; preds = %60
  store i32 2, ptr %12, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  br label %164

63:                                               ; preds = %1
  %64 = landingpad { ptr, i32 }
          cleanup
  %65 = extractvalue { ptr, i32 } %64, 0
  store ptr %65, ptr %7, align 8
  %66 = extractvalue { ptr, i32 } %64, 1
  store i32 %66, ptr %8, align 4
  br label %71

67:                                               ; preds = %31
  %68 = landingpad { ptr, i32 }
          cleanup
  %69 = extractvalue { ptr, i32 } %68, 0
  store ptr %69, ptr %7, align 8
  %70 = extractvalue { ptr, i32 } %68, 1
  store i32 %70, ptr %8, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  br label %71

71:                                               ; preds = %67, %63
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  br label %166

72:                                               ; preds = %99, %78, %53, %51, %44, %42, %35, %33
  %73 = landingpad { ptr, i32 }
          cleanup
  %74 = extractvalue { ptr, i32 } %73, 0
  store ptr %74, ptr %7, align 8
  %75 = extractvalue { ptr, i32 } %73, 1
  store i32 %75, ptr %8, align 4
  br label %163

76:                                               ; preds = %60
  %77 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  store i1 false, ptr %15, align 1
  store i1 false, ptr %16, align 1
  br i1 %77, label %83, label %78

78:                                               ; preds = %76
  invoke void @_ZNSt3__1plIcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEPKS6_RKS9_(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8 %14, ptr noundef @.str.1, ptr noundef nonnull align 8 dereferenceable(24) %10)
          to label %79 unwind label %72

79:                                               ; preds = %78
  store i1 true, ptr %15, align 1
  invoke void @_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEOS9_PKS6_(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8 %13, ptr noundef nonnull align 8 dereferenceable(24) %14, ptr noundef @.str.1)
          to label %80 unwind label %92

80:                                               ; preds = %79
  store i1 true, ptr %16, align 1
  %81 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4findB9nie220108EPKcm(ptr noundef nonnull align 8 dereferenceable(24) %13, ptr noundef @.str.2, i64 noundef 0) #15
  %82 = icmp eq i64 %81, -1
  br label %83

83:                                               ; preds = %80, %76
  %84 = phi i1 [ false, %76 ], [ %82, %80 ]
  %85 = load i1, ptr %16, align 1
  br i1 %85, label %86, label %87

86:                                               ; preds = %83
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  br label %87

87:                                               ; preds = %86, %83
  %88 = load i1, ptr %15, align 1
  br i1 %88, label %89, label %90

89:                                               ; preds = %87
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  br label %90

90:                                               ; preds = %89, %87
  br i1 %84, label %91, label %99

91:                                               ; preds = %90
  br label %33, !llvm.loop !7

92:                                               ; preds = %79
  %93 = landingpad { ptr, i32 }
          cleanup
  %94 = extractvalue { ptr, i32 } %93, 0
  store ptr %94, ptr %7, align 8
  %95 = extractvalue { ptr, i32 } %93, 1
  store i32 %95, ptr %8, align 4
  %96 = load i1, ptr %15, align 1
  br i1 %96, label %97, label %98

97:                                               ; preds = %92
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  br label %98

98:                                               ; preds = %97, %92
  br label %163

99:                                               ; preds = %90
  %100 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA14_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %19, ptr noundef nonnull align 1 dereferenceable(14) @.str.3, i8 noundef 0)
          to label %101 unwind label %72

101:                                              ; preds = %99
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %18, ptr noundef nonnull align 8 dereferenceable(24) %100, ptr noundef nonnull align 8 dereferenceable(24) %19)
          to label %102 unwind label %123

102:                                              ; preds = %101
  %103 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %104 = zext i1 %103 to i64
  %105 = select i1 %103, ptr @.str.4, ptr @.str.5
  store ptr %105, ptr %21, align 8
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IPKcvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %20, ptr noundef nonnull align 8 dereferenceable(8) %21, i8 noundef 0)
          to label %106 unwind label %127

106:                                              ; preds = %102
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %17, ptr noundef nonnull align 8 dereferenceable(24) %18, ptr noundef nonnull align 8 dereferenceable(24) %20)
          to label %107 unwind label %131

107:                                              ; preds = %106
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %20) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %18) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %23, ptr noundef nonnull align 8 dereferenceable(24) %11, i8 noundef 0)
          to label %108 unwind label %137

108:                                              ; preds = %107
  invoke void @_ZNKSt3__14__fs10filesystem4path13relative_pathB9nie220108Ev(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %22, ptr noundef nonnull align 8 dereferenceable(24) %23)
          to label %109 unwind label %141

109:                                              ; preds = %108
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %23) #15
  br label %110

110:                                              ; preds = %158, %109
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %25, ptr noundef nonnull align 8 dereferenceable(24) %17, ptr noundef nonnull align 8 dereferenceable(24) %22)
          to label %111 unwind label %145

111:                                              ; preds = %110
  %112 = invoke [2 x i64] @_ZN5qlstm6detail6system12_GLOBAL__N_18quota_inERKNSt3__14__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %25)
          to label %113 unwind label %149

113:                                              ; preds = %111
  store [2 x i64] %112, ptr %26, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %24, ptr align 8 %26, i64 9, i1 false)
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %25) #15
  %114 = call noundef i1 @_ZNKSt3__18optionalImEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %24) #15
  br i1 %114, label %115, label %153

115:                                              ; preds = %113
  %116 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__18optionalImEdeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %24) #15
  %117 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__18optionalImEdeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %24) #15
  %118 = invoke noundef i64 @_ZNKRSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_(ptr noundef nonnull align 8 dereferenceable(9) %2, ptr noundef nonnull align 8 dereferenceable(8) %117)
          to label %119 unwind label %145

119:                                              ; preds = %115
  store i64 %118, ptr %28, align 8
  %120 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %116, ptr noundef nonnull align 8 dereferenceable(8) %28)
          to label %121 unwind label %145

121:                                              ; preds = %119
  invoke void @_ZNSt3__18optionalImEC2B9nie220108IRKmTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS6_EEEiE4typeELi0EEEOS6_(ptr noundef nonnull align 8 dereferenceable(9) %27, ptr noundef nonnull align 8 dereferenceable(8) %120)
          to label %122 unwind label %145

122:                                              ; preds = %121
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %27, i64 9, i1 false)
  br label %153

123:                                              ; preds = %101
  %124 = landingpad { ptr, i32 }
          cleanup
  %125 = extractvalue { ptr, i32 } %124, 0
  store ptr %125, ptr %7, align 8
  %126 = extractvalue { ptr, i32 } %124, 1
  store i32 %126, ptr %8, align 4
  br label %136

127:                                              ; preds = %102
  %128 = landingpad { ptr, i32 }
          cleanup
  %129 = extractvalue { ptr, i32 } %128, 0
  store ptr %129, ptr %7, align 8
  %130 = extractvalue { ptr, i32 } %128, 1
  store i32 %130, ptr %8, align 4
  br label %135

131:                                              ; preds = %106
  %132 = landingpad { ptr, i32 }
          cleanup
  %133 = extractvalue { ptr, i32 } %132, 0
  store ptr %133, ptr %7, align 8
  %134 = extractvalue { ptr, i32 } %132, 1
  store i32 %134, ptr %8, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %20) #15
  br label %135

135:                                              ; preds = %131, %127
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %18) #15
  br label %136

136:                                              ; preds = %135, %123
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  br label %163

137:                                              ; preds = %107
  %138 = landingpad { ptr, i32 }
          cleanup
  %139 = extractvalue { ptr, i32 } %138, 0
  store ptr %139, ptr %7, align 8
  %140 = extractvalue { ptr, i32 } %138, 1
  store i32 %140, ptr %8, align 4
  br label %162

141:                                              ; preds = %108
  %142 = landingpad { ptr, i32 }
          cleanup
  %143 = extractvalue { ptr, i32 } %142, 0
  store ptr %143, ptr %7, align 8
  %144 = extractvalue { ptr, i32 } %142, 1
  store i32 %144, ptr %8, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %23) #15
  br label %162

145:                                              ; preds = %157, %121, %119, %115, %110
  %146 = landingpad { ptr, i32 }
          cleanup
  %147 = extractvalue { ptr, i32 } %146, 0
  store ptr %147, ptr %7, align 8
  %148 = extractvalue { ptr, i32 } %146, 1
  store i32 %148, ptr %8, align 4
  br label %160

149:                                              ; preds = %111
  %150 = landingpad { ptr, i32 }
          cleanup
  %151 = extractvalue { ptr, i32 } %150, 0
  store ptr %151, ptr %7, align 8
  %152 = extractvalue { ptr, i32 } %150, 1
  store i32 %152, ptr %8, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %25) #15
  br label %160

153:                                              ; preds = %122, %113
  %154 = call noundef i1 @_ZNKSt3__14__fs10filesystem4path5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %22) #15
  br i1 %154, label %155, label %156

155:                                              ; preds = %153
  store i32 4, ptr %12, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %22) #15
  br label %161

156:                                              ; preds = %153
  br label %157

157:                                              ; preds = %156
  invoke void @_ZNKSt3__14__fs10filesystem4path11parent_pathB9nie220108Ev(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %29, ptr noundef nonnull align 8 dereferenceable(24) %22)
          to label %158 unwind label %145

158:                                              ; preds = %157
  %159 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__14__fs10filesystem4pathaSB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %22, ptr noundef nonnull align 8 dereferenceable(24) %29) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %29) #15
  br label %110, !llvm.loop !9

160:                                              ; preds = %149, %145
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %22) #15
  br label %162

161:                                              ; preds = %155
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %17) #15
  br label %33, !llvm.loop !7

162:                                              ; preds = %160, %141, %137
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %17) #15
  br label %163

163:                                              ; preds = %162, %136, %98, %72
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %4) #15
  br label %166

164:                                              ; preds = %62
  store i32 1, ptr %12, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %4) #15
  %165 = load [2 x i64], ptr %2, align 8
  ret [2 x i64] %165

166:                                              ; preds = %163, %71
  %167 = load ptr, ptr %7, align 8
  %168 = load i32, ptr %8, align 4
  %169 = insertvalue { ptr, i32 } poison, ptr %167, 0
  %170 = insertvalue { ptr, i32 } %169, i32 %168, 1
  resume { ptr, i32 } %170
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18optionalImEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__127__optional_move_assign_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0, ptr noundef nonnull align 8 dereferenceable(24) %1, ptr noundef nonnull align 8 dereferenceable(24) %2) #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i1, align 1
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  store i1 false, ptr %7, align 1
  %10 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108ERKS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %10)
  %11 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %12 = invoke noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__14__fs10filesystem4pathdVB9nie220108ERKS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %11)
          to label %13 unwind label %15

13:                                               ; preds = %3
  store i1 true, ptr %7, align 1
  %14 = load i1, ptr %7, align 1
  br i1 %14, label %20, label %19

15:                                               ; preds = %3
  %16 = landingpad { ptr, i32 }
          cleanup
  %17 = extractvalue { ptr, i32 } %16, 0
  store ptr %17, ptr %8, align 8
  %18 = extractvalue { ptr, i32 } %16, 1
  store i32 %18, ptr %9, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #15
  br label %21

19:                                               ; preds = %13
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #15
  br label %20

20:                                               ; preds = %19, %13
  ret void

21:                                               ; preds = %15
  %22 = load ptr, ptr %8, align 8
  %23 = load i32, ptr %9, align 4
  %24 = insertvalue { ptr, i32 } poison, ptr %22, 0
  %25 = insertvalue { ptr, i32 } %24, i32 %23, 1
  resume { ptr, i32 } %25
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA17_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(17) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA17_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(17) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

declare dso_local i32 @__gxx_personality_v0(...)

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i32 noundef %2) unnamed_addr #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = call noundef ptr @_ZNKSt3__14__fs10filesystem4path5c_strB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  %10 = load i32, ptr %6, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1EPKcj(ptr noundef nonnull align 8 dereferenceable(184) %7, ptr noundef %9, i32 noundef %10)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %3, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %4) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %"struct.std::__1::basic_string<char>::__short", align 1
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %struct.anon, ptr %5, i32 0, i32 0
  call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 24, i1 false)
  invoke void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5__repC2B9nie220108ENS5_7__shortE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr dead_on_return noundef %3)
          to label %7 unwind label %11

7:                                                ; preds = %1
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %4, i32 0, i32 0
  %9 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %4, i32 0, i32 0
  %10 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %4, i32 0, i32 0
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %4, i64 noundef 0) #15
  ret void

11:                                               ; preds = %1
  %12 = landingpad { ptr, i32 }
          catch ptr null
  %13 = extractvalue { ptr, i32 } %12, 0
  call void @__clang_call_terminate(ptr %13) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i8 noundef %2) #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i8, align 1
  %8 = alloca i32, align 4
  %9 = alloca %"class.std::__1::basic_istream<char>::sentry", align 1
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 8
  %15 = alloca ptr, align 8
  %16 = alloca i8, align 1
  %17 = alloca %class.anon.21, align 8
  %18 = alloca ptr, align 8
  %19 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i8 %2, ptr %7, align 1
  store i32 0, ptr %8, align 4
  %20 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEE6sentryC1ERS3_b(ptr noundef nonnull align 1 dereferenceable(1) %9, ptr noundef nonnull align 8 dereferenceable(16) %20, i1 noundef true)
  %21 = call noundef i1 @_ZNKSt3__113basic_istreamIcNS_11char_traitsIcEEE6sentrycvbB9nie220108Ev(ptr noundef nonnull align 1 dereferenceable(1) %9)
  br i1 %21, label %24, label %22

22:                                               ; preds = %3
  %23 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  store ptr %23, ptr %4, align 8
  br label %169

24:                                               ; preds = %3
  %25 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %25) #15
  %26 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %27 = load ptr, ptr %26, align 8
  %28 = getelementptr i8, ptr %27, i64 -24
  %29 = load i64, ptr %28, align 8
  %30 = getelementptr inbounds i8, ptr %26, i64 %29
  %31 = invoke noundef ptr @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5rdbufB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %30)
          to label %32 unwind label %55

32:                                               ; preds = %24
  store ptr %31, ptr %10, align 8
  %33 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %34 = invoke noundef i32 @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %33)
          to label %35 unwind label %55

35:                                               ; preds = %32
  store i32 %34, ptr %13, align 4
  br label %36

36:                                               ; preds = %141, %35
  %37 = load i32, ptr %13, align 4
  %38 = call noundef i32 @_ZNSt3__111char_traitsIcE3eofB9nie220108Ev() #15
  %39 = call noundef i1 @_ZNSt3__111char_traitsIcE11eq_int_typeB9nie220108Eii(i32 noundef %37, i32 noundef %38) #15
  %40 = xor i1 %39, true
  br i1 %40, label %41, label %142

41:                                               ; preds = %36
  %42 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %43 = invoke noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %42)
          to label %44 unwind label %55

44:                                               ; preds = %41
  store ptr %43, ptr %14, align 8
  %45 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %46 = invoke noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE5egptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %45)
          to label %47 unwind label %55

47:                                               ; preds = %44
  store ptr %46, ptr %15, align 8
  %48 = load ptr, ptr %14, align 8
  %49 = load ptr, ptr %15, align 8
  %50 = icmp eq ptr %48, %49
  br i1 %50, label %51, label %81

51:                                               ; preds = %47
  %52 = load i32, ptr %13, align 4
  %53 = trunc i32 %52 to i8
  store i8 %53, ptr %16, align 1
  store ptr %16, ptr %14, align 8
  %54 = getelementptr inbounds i8, ptr %16, i64 1
  store ptr %54, ptr %15, align 8
  br label %81

55:                                               ; preds = %138, %132, %127, %124, %115, %110, %44, %41, %32, %24
  %56 = landingpad { ptr, i32 }
          catch ptr null
  %57 = extractvalue { ptr, i32 } %56, 0
  store ptr %57, ptr %11, align 8
  %58 = extractvalue { ptr, i32 } %56, 1
  store i32 %58, ptr %12, align 4
  br label %59

59:                                               ; preds = %55
  %60 = load ptr, ptr %11, align 8
  %61 = call ptr @__cxa_begin_catch(ptr %60) #15
  %62 = load i32, ptr %8, align 4
  %63 = or i32 %62, 1
  store i32 %63, ptr %8, align 4
  %64 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %65 = load ptr, ptr %64, align 8
  %66 = getelementptr i8, ptr %65, i64 -24
  %67 = load i64, ptr %66, align 8
  %68 = getelementptr inbounds i8, ptr %64, i64 %67
  %69 = load i32, ptr %8, align 4
  invoke void @_ZNSt3__18ios_base18__setstate_nothrowB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(136) %68, i32 noundef %69)
          to label %70 unwind label %155

70:                                               ; preds = %59
  %71 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %72 = load ptr, ptr %71, align 8
  %73 = getelementptr i8, ptr %72, i64 -24
  %74 = load i64, ptr %73, align 8
  %75 = getelementptr inbounds i8, ptr %71, i64 %74
  %76 = invoke noundef i32 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE10exceptionsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %75)
          to label %77 unwind label %155

77:                                               ; preds = %70
  %78 = and i32 %76, 1
  %79 = icmp ne i32 %78, 0
  br i1 %79, label %80, label %159

80:                                               ; preds = %77
  invoke void @__cxa_rethrow() #17
          to label %179 unwind label %155

81:                                               ; preds = %51, %47
  %82 = getelementptr inbounds nuw %class.anon.21, ptr %17, i32 0, i32 0
  store ptr %14, ptr %82, align 8
  %83 = getelementptr inbounds nuw %class.anon.21, ptr %17, i32 0, i32 1
  store ptr %16, ptr %83, align 8
  %84 = getelementptr inbounds nuw %class.anon.21, ptr %17, i32 0, i32 2
  %85 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  store ptr %85, ptr %84, align 8
  %86 = load ptr, ptr %14, align 8
  %87 = load ptr, ptr %15, align 8
  %88 = load ptr, ptr %14, align 8
  %89 = ptrtoint ptr %87 to i64
  %90 = ptrtoint ptr %88 to i64
  %91 = sub i64 %89, %90
  %92 = call noundef ptr @_ZNSt3__111char_traitsIcE4findB9nie220108EPKcmRS2_(ptr noundef %86, i64 noundef %91, ptr noundef nonnull align 1 dereferenceable(1) %7) #15
  store ptr %92, ptr %18, align 8
  %93 = load ptr, ptr %18, align 8
  %94 = icmp ne ptr %93, null
  br i1 %94, label %95, label %97

95:                                               ; preds = %81
  %96 = load ptr, ptr %18, align 8
  store ptr %96, ptr %15, align 8
  br label %97

97:                                               ; preds = %95, %81
  %98 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %99 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %98) #15
  %100 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %101 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %100) #15
  %102 = sub i64 %99, %101
  store i64 %102, ptr %19, align 8
  %103 = load i64, ptr %19, align 8
  %104 = load ptr, ptr %15, align 8
  %105 = load ptr, ptr %14, align 8
  %106 = ptrtoint ptr %104 to i64
  %107 = ptrtoint ptr %105 to i64
  %108 = sub i64 %106, %107
  %109 = icmp ugt i64 %103, %108
  br i1 %109, label %110, label %127

110:                                              ; preds = %97
  %111 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %112 = load ptr, ptr %14, align 8
  %113 = load ptr, ptr %15, align 8
  %114 = invoke noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEERS5_SA_SA_(ptr noundef nonnull align 8 dereferenceable(24) %111, ptr noundef %112, ptr noundef %113)
          to label %115 unwind label %55

115:                                              ; preds = %110
  %116 = load ptr, ptr %15, align 8
  %117 = load ptr, ptr %14, align 8
  %118 = ptrtoint ptr %116 to i64
  %119 = ptrtoint ptr %117 to i64
  %120 = sub i64 %118, %119
  invoke void @_ZZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ENKUllE_clEl(ptr noundef nonnull align 8 dereferenceable(24) %17, i64 noundef %120)
          to label %121 unwind label %55

121:                                              ; preds = %115
  %122 = load ptr, ptr %18, align 8
  %123 = icmp ne ptr %122, null
  br i1 %123, label %124, label %126

124:                                              ; preds = %121
  invoke void @_ZZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ENKUllE_clEl(ptr noundef nonnull align 8 dereferenceable(24) %17, i64 noundef 1)
          to label %125 unwind label %55

125:                                              ; preds = %124
  br label %142

126:                                              ; preds = %121
  br label %137

127:                                              ; preds = %97
  %128 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %129 = load ptr, ptr %14, align 8
  %130 = load i64, ptr %19, align 8
  %131 = invoke noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKcm(ptr noundef nonnull align 8 dereferenceable(24) %128, ptr noundef %129, i64 noundef %130)
          to label %132 unwind label %55

132:                                              ; preds = %127
  %133 = load i64, ptr %19, align 8
  invoke void @_ZZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ENKUllE_clEl(ptr noundef nonnull align 8 dereferenceable(24) %17, i64 noundef %133)
          to label %134 unwind label %55

134:                                              ; preds = %132
  %135 = load i32, ptr %8, align 4
  %136 = or i32 %135, 4
  store i32 %136, ptr %8, align 4
  br label %142

137:                                              ; preds = %126
  br label %138

138:                                              ; preds = %137
  %139 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %140 = invoke noundef i32 @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %139)
          to label %141 unwind label %55

141:                                              ; preds = %138
  store i32 %140, ptr %13, align 4
  br label %36, !llvm.loop !10

142:                                              ; preds = %134, %125, %36
  %143 = load i32, ptr %13, align 4
  %144 = call noundef i32 @_ZNSt3__111char_traitsIcE3eofB9nie220108Ev() #15
  %145 = call noundef i1 @_ZNSt3__111char_traitsIcE11eq_int_typeB9nie220108Eii(i32 noundef %143, i32 noundef %144) #15
  br i1 %145, label %146, label %154

146:                                              ; preds = %142
  %147 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %148 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %147) #15
  %149 = zext i1 %148 to i64
  %150 = select i1 %148, i32 4, i32 0
  %151 = or i32 2, %150
  %152 = load i32, ptr %8, align 4
  %153 = or i32 %152, %151
  store i32 %153, ptr %8, align 4
  br label %154

154:                                              ; preds = %146, %142
  br label %160

155:                                              ; preds = %80, %70, %59
  %156 = landingpad { ptr, i32 }
          cleanup
  %157 = extractvalue { ptr, i32 } %156, 0
  store ptr %157, ptr %11, align 8
  %158 = extractvalue { ptr, i32 } %156, 1
  store i32 %158, ptr %12, align 4
  invoke void @__cxa_end_catch()
          to label %168 unwind label %176

159:                                              ; preds = %77
  call void @__cxa_end_catch()
  br label %160

160:                                              ; preds = %159, %154
  %161 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %162 = load ptr, ptr %161, align 8
  %163 = getelementptr i8, ptr %162, i64 -24
  %164 = load i64, ptr %163, align 8
  %165 = getelementptr inbounds i8, ptr %161, i64 %164
  %166 = load i32, ptr %8, align 4
  call void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE8setstateB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(148) %165, i32 noundef %166)
  %167 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  store ptr %167, ptr %4, align 8
  br label %169

168:                                              ; preds = %155
  br label %171

169:                                              ; preds = %160, %22
  %170 = load ptr, ptr %4, align 8
  ret ptr %170

171:                                              ; preds = %168
  %172 = load ptr, ptr %11, align 8
  %173 = load i32, ptr %12, align 4
  %174 = insertvalue { ptr, i32 } poison, ptr %172, 0
  %175 = insertvalue { ptr, i32 } %174, i32 %173, 1
  resume { ptr, i32 } %175

176:                                              ; preds = %155
  %177 = landingpad { ptr, i32 }
          catch ptr null
  %178 = extractvalue { ptr, i32 } %177, 0
  call void @__clang_call_terminate(ptr %178) #16
  unreachable

179:                                              ; preds = %80
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE4failB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %3)
  %5 = xor i1 %4, true
  ret i1 %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EE(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr i8, ptr %8, i64 -24
  %10 = load i64, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %7, i64 %10
  %12 = call noundef i8 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5widenB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(148) %11, i8 noundef 10)
  %13 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef nonnull align 8 dereferenceable(24) %6, i8 noundef %12)
  ret ptr %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %5 = icmp eq i64 %4, 0
  ret i1 %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEOS9_PKS6_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::basic_string") align 8 %0, ptr noundef nonnull align 8 dereferenceable(24) %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %6, align 8
  %9 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKc(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef %8)
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  ret void
}

declare dso_local void @_ZNSt3__1plIcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEPKS6_RKS9_(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8, ptr noundef, ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4findB9nie220108EPKcm(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %9 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %10 = load ptr, ptr %5, align 8
  %11 = load i64, ptr %6, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = call noundef i64 @_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc(ptr noundef %12) #15
  %14 = call noundef i64 @_ZNSt3__110__str_findB9nie220108IcmNS_11char_traitsIcEETnT0_Lm18446744073709551615EEES3_PKT_S3_S6_S3_S3_(ptr noundef %8, i64 noundef %9, ptr noundef %10, i64 noundef %11, i64 noundef %13) #15
  ret i64 %14
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24)) unnamed_addr #3

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA14_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(14) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA14_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(14) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IPKcvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IPKcEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 8 dereferenceable(8) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEEEvRSA_RKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 8 dereferenceable(24) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__14__fs10filesystem4path13relative_pathB9nie220108Ev(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"class.std::__1::basic_string", align 8
  %6 = alloca %"class.std::__1::basic_string_view", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call [2 x i64] @_ZNKSt3__14__fs10filesystem4path15__relative_pathEv(ptr noundef nonnull align 8 dereferenceable(24) %7)
  store [2 x i64] %8, ptr %6, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108INS_17basic_string_viewIcS2_EETnNS_9enable_ifIXaa35__can_be_converted_to_string_view_vIcS2_T_Entsr7is_sameIu14__remove_cvrefISA_ES5_EE5valueEiE4typeELi0EEERKSA_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(16) %6)
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108EONS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEENS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %5, i8 noundef 0) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define internal [2 x i64] @_ZN5qlstm6detail6system12_GLOBAL__N_18quota_inERKNSt3__14__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 personality ptr @__gxx_personality_v0 {
  %2 = alloca %"class.std::__1::optional", align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca %"class.std::__1::basic_ifstream", align 8
  %7 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %8 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca %"class.std::__1::basic_ifstream", align 8
  %12 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %13 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %14 = alloca %"class.std::__1::basic_ifstream", align 8
  %15 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %16 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %17 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 0, ptr %4, align 8
  store i64 0, ptr %5, align 8
  %18 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA8_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %8, ptr noundef nonnull align 1 dereferenceable(8) @.str.30, i8 noundef 0)
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %7, ptr noundef nonnull align 8 dereferenceable(24) %18, ptr noundef nonnull align 8 dereferenceable(24) %8)
          to label %19 unwind label %42

19:                                               ; preds = %1
  invoke void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %6, ptr noundef nonnull align 8 dereferenceable(24) %7, i32 noundef 8)
          to label %20 unwind label %46

20:                                               ; preds = %19
  %21 = invoke noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %6, ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %22 unwind label %50

22:                                               ; preds = %20
  %23 = invoke noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %21, ptr noundef nonnull align 8 dereferenceable(8) %5)
          to label %24 unwind label %50

24:                                               ; preds = %22
  %25 = load ptr, ptr %23, align 8
  %26 = getelementptr i8, ptr %25, i64 -24
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds i8, ptr %23, i64 %27
  %29 = invoke noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEntB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %28)
          to label %30 unwind label %50

30:                                               ; preds = %24
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %6) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  br i1 %29, label %31, label %84

31:                                               ; preds = %30
  %32 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA17_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %13, ptr noundef nonnull align 1 dereferenceable(17) @.str.31, i8 noundef 0)
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %12, ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull align 8 dereferenceable(24) %13)
          to label %33 unwind label %56

33:                                               ; preds = %31
  invoke void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %11, ptr noundef nonnull align 8 dereferenceable(24) %12, i32 noundef 8)
          to label %34 unwind label %60

34:                                               ; preds = %33
  %35 = invoke noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %11, ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %36 unwind label %64

36:                                               ; preds = %34
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %11) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %12) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  %37 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA18_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %16, ptr noundef nonnull align 1 dereferenceable(18) @.str.32, i8 noundef 0)
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %15, ptr noundef nonnull align 8 dereferenceable(24) %37, ptr noundef nonnull align 8 dereferenceable(24) %16)
          to label %38 unwind label %70

38:                                               ; preds = %36
  invoke void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %14, ptr noundef nonnull align 8 dereferenceable(24) %15, i32 noundef 8)
          to label %39 unwind label %74

39:                                               ; preds = %38
  %40 = invoke noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %14, ptr noundef nonnull align 8 dereferenceable(8) %5)
          to label %41 unwind label %78

41:                                               ; preds = %39
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %14) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %15) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %16) #15
  br label %84

42:                                               ; preds = %1
  %43 = landingpad { ptr, i32 }
          cleanup
  %44 = extractvalue { ptr, i32 } %43, 0
  store ptr %44, ptr %9, align 8
  %45 = extractvalue { ptr, i32 } %43, 1
  store i32 %45, ptr %10, align 4
  br label %55

46:                                               ; preds = %19
  %47 = landingpad { ptr, i32 }
          cleanup
  %48 = extractvalue { ptr, i32 } %47, 0
  store ptr %48, ptr %9, align 8
  %49 = extractvalue { ptr, i32 } %47, 1
  store i32 %49, ptr %10, align 4
  br label %54

50:                                               ; preds = %24, %22, %20
  %51 = landingpad { ptr, i32 }
          cleanup
  %52 = extractvalue { ptr, i32 } %51, 0
  store ptr %52, ptr %9, align 8
  %53 = extractvalue { ptr, i32 } %51, 1
  store i32 %53, ptr %10, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %6) #15
  br label %54

54:                                               ; preds = %50, %46
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  br label %55

55:                                               ; preds = %54, %42
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  br label %100

56:                                               ; preds = %31
  %57 = landingpad { ptr, i32 }
          cleanup
  %58 = extractvalue { ptr, i32 } %57, 0
  store ptr %58, ptr %9, align 8
  %59 = extractvalue { ptr, i32 } %57, 1
  store i32 %59, ptr %10, align 4
  br label %69

60:                                               ; preds = %33
  %61 = landingpad { ptr, i32 }
          cleanup
  %62 = extractvalue { ptr, i32 } %61, 0
  store ptr %62, ptr %9, align 8
  %63 = extractvalue { ptr, i32 } %61, 1
  store i32 %63, ptr %10, align 4
  br label %68

64:                                               ; preds = %34
  %65 = landingpad { ptr, i32 }
          cleanup
  %66 = extractvalue { ptr, i32 } %65, 0
  store ptr %66, ptr %9, align 8
  %67 = extractvalue { ptr, i32 } %65, 1
  store i32 %67, ptr %10, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %11) #15
  br label %68

68:                                               ; preds = %64, %60
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %12) #15
  br label %69

69:                                               ; preds = %68, %56
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  br label %100

70:                                               ; preds = %36
  %71 = landingpad { ptr, i32 }
          cleanup
  %72 = extractvalue { ptr, i32 } %71, 0
  store ptr %72, ptr %9, align 8
  %73 = extractvalue { ptr, i32 } %71, 1
  store i32 %73, ptr %10, align 4
  br label %83

74:                                               ; preds = %38
  %75 = landingpad { ptr, i32 }
          cleanup
  %76 = extractvalue { ptr, i32 } %75, 0
  store ptr %76, ptr %9, align 8
  %77 = extractvalue { ptr, i32 } %75, 1
  store i32 %77, ptr %10, align 4
  br label %82

78:                                               ; preds = %39
  %79 = landingpad { ptr, i32 }
          cleanup
  %80 = extractvalue { ptr, i32 } %79, 0
  store ptr %80, ptr %9, align 8
  %81 = extractvalue { ptr, i32 } %79, 1
  store i32 %81, ptr %10, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %14) #15
  br label %82

82:                                               ; preds = %78, %74
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %15) #15
  br label %83

83:                                               ; preds = %82, %70
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %16) #15
  br label %100

84:                                               ; preds = %41, %30
  %85 = load i64, ptr %4, align 8
  %86 = icmp sle i64 %85, 0
  br i1 %86, label %90, label %87

87:                                               ; preds = %84
  %88 = load i64, ptr %5, align 8
  %89 = icmp sle i64 %88, 0
  br i1 %89, label %90, label %91

90:                                               ; preds = %87, %84
  call void @_ZNSt3__18optionalImEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %2) #15
  br label %98

91:                                               ; preds = %87
  %92 = load i64, ptr %4, align 8
  %93 = load i64, ptr %5, align 8
  %94 = add nsw i64 %92, %93
  %95 = sub nsw i64 %94, 1
  %96 = load i64, ptr %5, align 8
  %97 = sdiv i64 %95, %96
  store i64 %97, ptr %17, align 8
  call void @_ZNSt3__18optionalImEC2B9nie220108IlTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS4_EEEiE4typeELi0EEEOS4_(ptr noundef nonnull align 8 dereferenceable(9) %2, ptr noundef nonnull align 8 dereferenceable(8) %17)
  br label %98

98:                                               ; preds = %91, %90
  %99 = load [2 x i64], ptr %2, align 8
  ret [2 x i64] %99

100:                                              ; preds = %83, %69, %55
  %101 = load ptr, ptr %9, align 8
  %102 = load i32, ptr %10, align 4
  %103 = insertvalue { ptr, i32 } poison, ptr %101, 0
  %104 = insertvalue { ptr, i32 } %103, i32 %102, 1
  resume { ptr, i32 } %104
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__18optionalImEcvbB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__123__optional_storage_baseImLb0EE9has_valueB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret i1 %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::__less", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  %11 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %7, i64 %10)
  ret ptr %11
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__18optionalImEdeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKRSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef i1 @_ZNKSt3__123__optional_storage_baseImLb0EE9has_valueB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %5) #15
  br i1 %6, label %7, label %10

7:                                                ; preds = %2
  %8 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %5) #15
  %9 = load i64, ptr %8, align 8
  br label %13

10:                                               ; preds = %2
  %11 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %12 = load i64, ptr %11, align 8
  br label %13

13:                                               ; preds = %10, %7
  %14 = phi i64 [ %9, %7 ], [ %12, %10 ]
  ret i64 %14
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18optionalImEC2B9nie220108IRKmTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS6_EEEiE4typeELi0EEEOS6_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::in_place_t", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %6, i64 %10, ptr noundef nonnull align 8 dereferenceable(8) %7)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__14__fs10filesystem4path5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %3, i32 0, i32 0
  %5 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %4) #15
  ret i1 %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__14__fs10filesystem4path11parent_pathB9nie220108Ev(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"class.std::__1::basic_string", align 8
  %6 = alloca %"class.std::__1::basic_string_view", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call [2 x i64] @_ZNKSt3__14__fs10filesystem4path13__parent_pathEv(ptr noundef nonnull align 8 dereferenceable(24) %7)
  store [2 x i64] %8, ptr %6, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108INS_17basic_string_viewIcS2_EETnNS_9enable_ifIXaa35__can_be_converted_to_string_view_vIcS2_T_Entsr7is_sameIu14__remove_cvrefISA_ES5_EE5valueEiE4typeELi0EEERKSA_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(16) %6)
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108EONS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEENS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %5, i8 noundef 0) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__14__fs10filesystem4pathaSB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %6, i32 0, i32 0
  %8 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %5, i32 0, i32 0
  %9 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEaSB9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %8, ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(184) %3, ptr noundef @_ZTTNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE) #15
  %4 = getelementptr inbounds i8, ptr %3, i64 184
  call void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(148) %4) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local noundef i64 @_ZN5qlstm6detail6system14best_number_ofERKNSt3__16vectorImNS2_9allocatorImEEEERKNS2_4__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 personality ptr @__gxx_personality_v0 {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %"class.std::__1::vector", align 8
  %7 = alloca ptr, align 8
  %8 = alloca %"class.std::__1::__wrap_iter", align 8
  %9 = alloca %"class.std::__1::__wrap_iter", align 8
  %10 = alloca i64, align 8
  %11 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %12 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %13 = alloca %"class.std::__1::basic_string", align 8
  %14 = alloca %"class.std::__1::basic_string", align 8
  %15 = alloca ptr, align 8
  %16 = alloca i32, align 4
  %17 = alloca %"class.std::__1::basic_ifstream", align 8
  %18 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %19 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %20 = alloca i32, align 4
  %21 = alloca %"struct.std::__1::greater", align 1
  %22 = alloca %"struct.std::__1::identity", align 1
  %23 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %24 = alloca i64, align 8
  %25 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %26 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %26, ptr %7, align 8
  %27 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %28 = call i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %27) #15
  %29 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %8, i32 0, i32 0
  %30 = inttoptr i64 %28 to ptr
  store ptr %30, ptr %29, align 8
  %31 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %32 = call i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %31) #15
  %33 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %9, i32 0, i32 0
  %34 = inttoptr i64 %32 to ptr
  store ptr %34, ptr %33, align 8
  br label %35

35:                                               ; preds = %97, %2
  %36 = call noundef i1 @_ZNSt3__1eqB9nie220108IPKmEEbRKNS_11__wrap_iterIT_EES7_(ptr noundef nonnull align 8 dereferenceable(8) %8, ptr noundef nonnull align 8 dereferenceable(8) %9) #15
  %37 = xor i1 %36, true
  br i1 %37, label %38, label %100

38:                                               ; preds = %35
  %39 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__111__wrap_iterIPKmEdeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %8) #15
  %40 = load i64, ptr %39, align 8
  store i64 %40, ptr %10, align 8
  %41 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %42 = load i64, ptr %10, align 8
  invoke void @_ZNSt3__19to_stringEm(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8 %14, i64 noundef %42)
          to label %43 unwind label %62

43:                                               ; preds = %38
  invoke void @_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEPKS6_OS9_(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8 %13, ptr noundef @.str.6, ptr noundef nonnull align 8 dereferenceable(24) %14)
          to label %44 unwind label %66

44:                                               ; preds = %43
  call void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108EONS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEENS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %12, ptr noundef nonnull align 8 dereferenceable(24) %13, i8 noundef 0) #15
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %11, ptr noundef nonnull align 8 dereferenceable(24) %41, ptr noundef nonnull align 8 dereferenceable(24) %12)
          to label %45 unwind label %70

45:                                               ; preds = %44
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %12) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA13_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %19, ptr noundef nonnull align 1 dereferenceable(13) @.str.7, i8 noundef 0)
          to label %46 unwind label %75

46:                                               ; preds = %45
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %18, ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 8 dereferenceable(24) %19)
          to label %47 unwind label %79

47:                                               ; preds = %46
  invoke void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1B9nie220108INS_4__fs10filesystem4pathEvEERKT_j(ptr noundef nonnull align 8 dereferenceable(184) %17, ptr noundef nonnull align 8 dereferenceable(24) %18, i32 noundef 8)
          to label %48 unwind label %83

48:                                               ; preds = %47
  %49 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %6)
          to label %50 unwind label %87

50:                                               ; preds = %48
  %51 = invoke noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERmTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %17, ptr noundef nonnull align 8 dereferenceable(8) %49)
          to label %52 unwind label %87

52:                                               ; preds = %50
  %53 = load ptr, ptr %51, align 8
  %54 = getelementptr i8, ptr %53, i64 -24
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds i8, ptr %51, i64 %55
  %57 = invoke noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEntB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %56)
          to label %58 unwind label %87

58:                                               ; preds = %52
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %17) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %18) #15
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  br i1 %57, label %59, label %93

59:                                               ; preds = %58
  %60 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %61 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %60) #15
  store i64 %61, ptr %3, align 8
  store i32 1, ptr %20, align 4
  br label %94

62:                                               ; preds = %100, %38
  %63 = landingpad { ptr, i32 }
          cleanup
  %64 = extractvalue { ptr, i32 } %63, 0
  store ptr %64, ptr %15, align 8
  %65 = extractvalue { ptr, i32 } %63, 1
  store i32 %65, ptr %16, align 4
  br label %139

66:                                               ; preds = %43
  %67 = landingpad { ptr, i32 }
          cleanup
  %68 = extractvalue { ptr, i32 } %67, 0
  store ptr %68, ptr %15, align 8
  %69 = extractvalue { ptr, i32 } %67, 1
  store i32 %69, ptr %16, align 4
  br label %74

70:                                               ; preds = %44
  %71 = landingpad { ptr, i32 }
          cleanup
  %72 = extractvalue { ptr, i32 } %71, 0
  store ptr %72, ptr %15, align 8
  %73 = extractvalue { ptr, i32 } %71, 1
  store i32 %73, ptr %16, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %12) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  br label %74

74:                                               ; preds = %70, %66
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  br label %139

75:                                               ; preds = %45
  %76 = landingpad { ptr, i32 }
          cleanup
  %77 = extractvalue { ptr, i32 } %76, 0
  store ptr %77, ptr %15, align 8
  %78 = extractvalue { ptr, i32 } %76, 1
  store i32 %78, ptr %16, align 4
  br label %99

79:                                               ; preds = %46
  %80 = landingpad { ptr, i32 }
          cleanup
  %81 = extractvalue { ptr, i32 } %80, 0
  store ptr %81, ptr %15, align 8
  %82 = extractvalue { ptr, i32 } %80, 1
  store i32 %82, ptr %16, align 4
  br label %92

83:                                               ; preds = %47
  %84 = landingpad { ptr, i32 }
          cleanup
  %85 = extractvalue { ptr, i32 } %84, 0
  store ptr %85, ptr %15, align 8
  %86 = extractvalue { ptr, i32 } %84, 1
  store i32 %86, ptr %16, align 4
  br label %91

87:                                               ; preds = %52, %50, %48
  %88 = landingpad { ptr, i32 }
          cleanup
  %89 = extractvalue { ptr, i32 } %88, 0
  store ptr %89, ptr %15, align 8
  %90 = extractvalue { ptr, i32 } %88, 1
  store i32 %90, ptr %16, align 4
  call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %17) #15
  br label %91

91:                                               ; preds = %87, %83
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %18) #15
  br label %92

92:                                               ; preds = %91, %79
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  br label %99

93:                                               ; preds = %58
  store i32 0, ptr %20, align 4
  br label %94

94:                                               ; preds = %93, %59
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  %95 = load i32, ptr %20, align 4
  switch i32 %95, label %137 [
    i32 0, label %96
  ]

96:                                               ; preds = %94
  br label %97

97:                                               ; preds = %96
  %98 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__111__wrap_iterIPKmEppB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %8) #15
  br label %35

99:                                               ; preds = %92, %75
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  br label %139

100:                                              ; preds = %35
  %101 = getelementptr inbounds nuw %"struct.std::__1::greater", ptr %21, i32 0, i32 0
  %102 = load i8, ptr %101, align 1
  %103 = zext i8 %102 to i64
  %104 = getelementptr inbounds nuw %"struct.std::__1::identity", ptr %22, i32 0, i32 0
  %105 = load i8, ptr %104, align 1
  %106 = zext i8 %105 to i64
  %107 = invoke i64 @_ZNKSt3__16ranges6__sortclB9nie220108ITkNS0_19random_access_rangeERNS_6vectorImNS_9allocatorImEEEENS_7greaterIvEENS_8identityEQ8sortableIDTclL_ZNS0_5__cpo5beginEEclsr3stdE7declvalIRT_EEEET0_T1_EEENS_7_IfImplIX14borrowed_rangeISC_EEE7_SelectISE_NS0_8danglingEEEOSC_SF_SG_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo4sortE, ptr noundef nonnull align 8 dereferenceable(24) %6, i64 %103, i64 %106)
          to label %108 unwind label %62

108:                                              ; preds = %100
  %109 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %23, i32 0, i32 0
  %110 = inttoptr i64 %107 to ptr
  store ptr %110, ptr %109, align 8
  store i64 1, ptr %24, align 8
  store i64 2, ptr %25, align 8
  br label %111

111:                                              ; preds = %132, %108
  %112 = load i64, ptr %25, align 8
  %113 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %114 = icmp ule i64 %112, %113
  br i1 %114, label %115, label %135

115:                                              ; preds = %111
  %116 = load i64, ptr %25, align 8
  %117 = load i64, ptr %25, align 8
  %118 = sub i64 %117, 1
  %119 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEEixB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef %118) #15
  %120 = load i64, ptr %119, align 8
  %121 = mul i64 %116, %120
  %122 = load i64, ptr %24, align 8
  %123 = load i64, ptr %24, align 8
  %124 = sub i64 %123, 1
  %125 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEEixB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef %124) #15
  %126 = load i64, ptr %125, align 8
  %127 = mul i64 %122, %126
  %128 = icmp uge i64 %121, %127
  br i1 %128, label %129, label %131

129:                                              ; preds = %115
  %130 = load i64, ptr %25, align 8
  store i64 %130, ptr %24, align 8
  br label %131

131:                                              ; preds = %129, %115
  br label %132

132:                                              ; preds = %131
  %133 = load i64, ptr %25, align 8
  %134 = add i64 %133, 1
  store i64 %134, ptr %25, align 8
  br label %111, !llvm.loop !11

135:                                              ; preds = %111
  %136 = load i64, ptr %24, align 8
  store i64 %136, ptr %3, align 8
  store i32 1, ptr %20, align 4
  br label %137

137:                                              ; preds = %135, %94
  call void @_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %138 = load i64, ptr %3, align 8
  ret i64 %138

139:                                              ; preds = %99, %74, %62
  call void @_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  br label %140

140:                                              ; preds = %139
  %141 = load ptr, ptr %15, align 8
  %142 = load i32, ptr %16, align 4
  %143 = insertvalue { ptr, i32 } poison, ptr %141, 0
  %144 = insertvalue { ptr, i32 } %143, i32 %142, 1
  resume { ptr, i32 } %144
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 0
  store ptr null, ptr %4, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 1
  store ptr null, ptr %5, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 2
  %7 = getelementptr inbounds nuw %struct.anon.2, ptr %6, i32 0, i32 0
  store ptr null, ptr %7, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 2
  %9 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 2
  %10 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 2
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_(ptr noundef %6) #15
  %8 = call i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPKm(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %2, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %2, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 1
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_(ptr noundef %6) #15
  %8 = call i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPKm(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %2, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %2, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__1eqB9nie220108IPKmEEbRKNS_11__wrap_iterIT_EES7_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = call noundef ptr @_ZNKSt3__111__wrap_iterIPKmE4baseB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = call noundef ptr @_ZNKSt3__111__wrap_iterIPKmE4baseB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %7) #15
  %9 = icmp eq ptr %6, %8
  ret i1 %9
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__111__wrap_iterIPKmEdeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__1plB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEENS_12basic_stringIT_T0_T1_EEPKS6_OS9_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::basic_string") align 8 %0, ptr noundef %1, ptr noundef nonnull align 8 dereferenceable(24) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %5, align 8
  %9 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6insertEmPKc(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef 0, ptr noundef %8)
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  ret void
}

declare dso_local void @_ZNSt3__19to_stringEm(ptr dead_on_unwind writable sret(%"class.std::__1::basic_string") align 8, i64 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108EONS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEENS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i8 noundef %2) unnamed_addr #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %8, ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERmTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERm(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef nonnull align 8 dereferenceable(8) %6)
  %8 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  ret ptr %8
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA13_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(13) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA13_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(13) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca %class.anon.14, align 8
  %5 = alloca %class.anon.15, align 8
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  %8 = load ptr, ptr %7, align 8
  store ptr %8, ptr %3, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 2
  %11 = getelementptr inbounds nuw %struct.anon.2, ptr %10, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = icmp ult ptr %9, %12
  %14 = getelementptr inbounds nuw %class.anon.14, ptr %4, i32 0, i32 0
  store ptr %6, ptr %14, align 8
  %15 = getelementptr inbounds nuw %class.anon.14, ptr %4, i32 0, i32 1
  store ptr %3, ptr %15, align 8
  %16 = getelementptr inbounds nuw %class.anon.15, ptr %5, i32 0, i32 0
  store ptr %3, ptr %16, align 8
  %17 = getelementptr inbounds nuw %class.anon.15, ptr %5, i32 0, i32 1
  store ptr %6, ptr %17, align 8
  %18 = load [2 x ptr], ptr %4, align 8
  %19 = load [2 x ptr], ptr %5, align 8
  call void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_EUlvE_ZNS5_IJEEES6_S9_EUlvE0_EEvbT_T0_(i1 noundef %13, [2 x ptr] %18, [2 x ptr] %19)
  %20 = load ptr, ptr %3, align 8
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  store ptr %20, ptr %21, align 8
  %22 = load ptr, ptr %3, align 8
  %23 = getelementptr inbounds i64, ptr %22, i64 -1
  ret ptr %23
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEEntB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE4failB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %3)
  ret i1 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = ptrtoint ptr %5 to i64
  %9 = ptrtoint ptr %7 to i64
  %10 = sub i64 %8, %9
  %11 = sdiv exact i64 %10, 8
  ret i64 %11
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__111__wrap_iterIPKmEppB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i64, ptr %5, i32 1
  store ptr %6, ptr %4, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16ranges6__sortclB9nie220108ITkNS0_19random_access_rangeERNS_6vectorImNS_9allocatorImEEEENS_7greaterIvEENS_8identityEQ8sortableIDTclL_ZNS0_5__cpo5beginEEclsr3stdE7declvalIRT_EEEET0_T1_EEENS_7_IfImplIX14borrowed_rangeISC_EEE7_SelectISE_NS0_8danglingEEEOSC_SF_SG_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 %2, i64 %3) #0 comdat {
  %5 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %6 = alloca %"struct.std::__1::greater", align 1
  %7 = alloca %"struct.std::__1::identity", align 1
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %11 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %12 = getelementptr inbounds nuw %"struct.std::__1::greater", ptr %6, i32 0, i32 0
  %13 = trunc i64 %2 to i8
  store i8 %13, ptr %12, align 1
  %14 = getelementptr inbounds nuw %"struct.std::__1::identity", ptr %7, i32 0, i32 0
  %15 = trunc i64 %3 to i8
  store i8 %15, ptr %14, align 1
  store ptr %0, ptr %8, align 8
  store ptr %1, ptr %9, align 8
  %16 = load ptr, ptr %8, align 8
  %17 = load ptr, ptr %9, align 8, !nonnull !5, !align !6
  %18 = call i64 @_ZNKSt3__16ranges7__begin4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ14__member_beginIT_EEEDaOS9_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo5beginE, ptr noundef nonnull align 8 dereferenceable(24) %17) #15
  %19 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %10, i32 0, i32 0
  %20 = inttoptr i64 %18 to ptr
  store ptr %20, ptr %19, align 8
  %21 = load ptr, ptr %9, align 8, !nonnull !5, !align !6
  %22 = call i64 @_ZNKSt3__16ranges5__end4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ12__member_endIT_EEEDaOS9_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo3endE, ptr noundef nonnull align 8 dereferenceable(24) %21) #15
  %23 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %11, i32 0, i32 0
  %24 = inttoptr i64 %22 to ptr
  store ptr %24, ptr %23, align 8
  %25 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %10, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %11, i32 0, i32 0
  %28 = load ptr, ptr %27, align 8
  %29 = call i64 @_ZNSt3__16ranges6__sort14__sort_fn_implB9nie220108INS_11__wrap_iterIPmEES5_NS_7greaterIvEENS_8identityEEET_S9_T0_RT1_RT2_(ptr %26, ptr %28, ptr noundef nonnull align 1 dereferenceable(1) %6, ptr noundef nonnull align 1 dereferenceable(1) %7)
  %30 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  %31 = inttoptr i64 %29 to ptr
  store ptr %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = ptrtoint ptr %33 to i64
  ret i64 %34
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEEixB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i64, ptr %4, align 8
  %9 = getelementptr inbounds nuw i64, ptr %7, i64 %8
  ret ptr %9
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::vector<unsigned long>::__destroy_vector", align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  invoke void @_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorC2B9nie220108ERS3_(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(24) %4)
          to label %5 unwind label %7

5:                                                ; preds = %1
  invoke void @_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %3)
          to label %6 unwind label %7

6:                                                ; preds = %5
  ret void

7:                                                ; preds = %5, %1
  %8 = landingpad { ptr, i32 }
          catch ptr null
  %9 = extractvalue { ptr, i32 } %8, 0
  call void @__clang_call_terminate(ptr %9) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local noundef i64 @_ZN5qlstm6detail6system12useful_coresEv() #0 personality ptr @__gxx_personality_v0 {
  %1 = alloca %"struct.std::__1::array", align 8
  %2 = alloca %"class.std::__1::vector", align 8
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i64, align 8
  %7 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %8 = alloca i64, align 8
  %9 = alloca %"class.std::__1::optional", align 8
  %10 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %11 = alloca [2 x i64], align 8
  call void @llvm.memset.p0.i64(ptr align 8 %1, i8 0, i64 1024, i1 false)
  %12 = call noundef ptr @_ZNSt3__15arrayI9cpu_set_tLm8EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(1024) %1) #15
  %13 = call i32 @sched_getaffinity(i32 noundef 0, i64 noundef 1024, ptr noundef %12)
  call void @_ZNSt3__16vectorImNS_9allocatorImEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %2) #15
  store i64 0, ptr %3, align 8
  br label %14

14:                                               ; preds = %43, %0
  %15 = load i64, ptr %3, align 8
  %16 = icmp ult i64 %15, 8192
  br i1 %16, label %17, label %46

17:                                               ; preds = %14
  %18 = load i64, ptr %3, align 8
  %19 = udiv i64 %18, 8
  %20 = icmp uge i64 %19, 1024
  br i1 %20, label %21, label %22

21:                                               ; preds = %17
  br label %33

22:                                               ; preds = %17
  %23 = call noundef ptr @_ZNSt3__15arrayI9cpu_set_tLm8EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(1024) %1) #15
  %24 = load i64, ptr %3, align 8
  %25 = udiv i64 %24, 8
  %26 = udiv i64 %25, 8
  %27 = getelementptr inbounds nuw i64, ptr %23, i64 %26
  %28 = load i64, ptr %27, align 8
  %29 = load i64, ptr %3, align 8
  %30 = urem i64 %29, 64
  %31 = shl i64 1, %30
  %32 = and i64 %28, %31
  br label %33

33:                                               ; preds = %22, %21
  %34 = phi i64 [ 0, %21 ], [ %32, %22 ]
  %35 = icmp ne i64 %34, 0
  br i1 %35, label %36, label %42

36:                                               ; preds = %33
  invoke void @_ZNSt3__16vectorImNS_9allocatorImEEE9push_backB9nie220108ERKm(ptr noundef nonnull align 8 dereferenceable(24) %2, ptr noundef nonnull align 8 dereferenceable(8) %3)
          to label %37 unwind label %38

37:                                               ; preds = %36
  br label %42

38:                                               ; preds = %49, %46, %36
  %39 = landingpad { ptr, i32 }
          cleanup
  %40 = extractvalue { ptr, i32 } %39, 0
  store ptr %40, ptr %4, align 8
  %41 = extractvalue { ptr, i32 } %39, 1
  store i32 %41, ptr %5, align 4
  br label %66

42:                                               ; preds = %37, %33
  br label %43

43:                                               ; preds = %42
  %44 = load i64, ptr %3, align 8
  %45 = add i64 %44, 1
  store i64 %45, ptr %3, align 8
  br label %14, !llvm.loop !12

46:                                               ; preds = %14
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA2_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 1 dereferenceable(2) @.str.8, i8 noundef 0)
          to label %47 unwind label %38

47:                                               ; preds = %46
  %48 = invoke noundef i64 @_ZN5qlstm6detail6system14best_number_ofERKNSt3__16vectorImNS2_9allocatorImEEEERKNS2_4__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %2, ptr noundef nonnull align 8 dereferenceable(24) %7)
          to label %49 unwind label %58

49:                                               ; preds = %47
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  store i64 %48, ptr %6, align 8
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA2_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %10, ptr noundef nonnull align 1 dereferenceable(2) @.str.8, i8 noundef 0)
          to label %50 unwind label %38

50:                                               ; preds = %49
  %51 = invoke [2 x i64] @_ZN5qlstm6detail6system14quota_of_coresERKNSt3__14__fs10filesystem4pathE(ptr noundef nonnull align 8 dereferenceable(24) %10)
          to label %52 unwind label %62

52:                                               ; preds = %50
  store [2 x i64] %51, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %11, i64 9, i1 false)
  %53 = invoke noundef i64 @_ZNOSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, ptr noundef nonnull align 8 dereferenceable(8) %6)
          to label %54 unwind label %62

54:                                               ; preds = %52
  store i64 %53, ptr %8, align 8
  %55 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %8)
          to label %56 unwind label %62

56:                                               ; preds = %54
  %57 = load i64, ptr %55, align 8
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  call void @_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %2) #15
  ret i64 %57

58:                                               ; preds = %47
  %59 = landingpad { ptr, i32 }
          cleanup
  %60 = extractvalue { ptr, i32 } %59, 0
  store ptr %60, ptr %4, align 8
  %61 = extractvalue { ptr, i32 } %59, 1
  store i32 %61, ptr %5, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  br label %66

62:                                               ; preds = %54, %52, %50
  %63 = landingpad { ptr, i32 }
          cleanup
  %64 = extractvalue { ptr, i32 } %63, 0
  store ptr %64, ptr %4, align 8
  %65 = extractvalue { ptr, i32 } %63, 1
  store i32 %65, ptr %5, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %66

66:                                               ; preds = %62, %58, %38
  call void @_ZNSt3__16vectorImNS_9allocatorImEEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %2) #15
  br label %67

67:                                               ; preds = %66
  %68 = load ptr, ptr %4, align 8
  %69 = load i32, ptr %5, align 4
  %70 = insertvalue { ptr, i32 } poison, ptr %68, 0
  %71 = insertvalue { ptr, i32 } %70, i32 %69, 1
  resume { ptr, i32 } %71
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

declare dso_local i32 @sched_getaffinity(i32 noundef, i64 noundef, ptr noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__15arrayI9cpu_set_tLm8EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(1024) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::array", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds [8 x %struct.cpu_set_t], ptr %4, i64 0, i64 0
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE9push_backB9nie220108ERKm(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(8) %6)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA2_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(2) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA2_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(2) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNOSt3__18optionalImE8value_orB9nie220108IRKmEEmOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef i1 @_ZNKSt3__123__optional_storage_baseImLb0EE9has_valueB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %5) #15
  br i1 %6, label %7, label %10

7:                                                ; preds = %2
  %8 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %5) #15
  %9 = load i64, ptr %8, align 8
  br label %13

10:                                               ; preds = %2
  %11 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %12 = load i64, ptr %11, align 8
  br label %13

13:                                               ; preds = %10, %7
  %14 = phi i64 [ %9, %7 ], [ %12, %10 ]
  ret i64 %14
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system17prefer_huge_pagesENSt3__14spanISt4byteLm18446744073709551615EEE([2 x i64] %0) #0 {
  %2 = alloca %"class.std::__1::span", align 8
  %3 = alloca i64, align 8
  store [2 x i64] %0, ptr %2, align 8
  %4 = call noundef i64 @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %2) #15
  %5 = udiv i64 %4, 2097152
  %6 = mul i64 %5, 2097152
  store i64 %6, ptr %3, align 8
  %7 = load i64, ptr %3, align 8
  %8 = icmp ugt i64 %7, 0
  br i1 %8, label %9, label %13

9:                                                ; preds = %1
  %10 = call noundef ptr @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %2) #15
  %11 = load i64, ptr %3, align 8
  %12 = call i32 @madvise(ptr noundef %10, i64 noundef %11, i32 noundef 14)
  br label %13

13:                                               ; preds = %9, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::span", ptr %3, i32 0, i32 1
  %5 = load i64, ptr %4, align 8
  ret i64 %5
}

declare dso_local i32 @madvise(ptr noundef, i64 noundef, i32 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::span", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system13discard_pagesENSt3__14spanISt4byteLm18446744073709551615EEE([2 x i64] %0) #0 {
  %2 = alloca %"class.std::__1::span", align 8
  store [2 x i64] %0, ptr %2, align 8
  %3 = call noundef ptr @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %2) #15
  %4 = call noundef i64 @_ZNKSt3__14spanISt4byteLm18446744073709551615EE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %2) #15
  %5 = call i32 @madvise(ptr noundef %3, i64 noundef %4, i32 noundef 4)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system9trim_heapEv() #1 {
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system12cache_folderEv(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0) #0 personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca i1, align 1
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %8 = alloca %"class.std::__1::__fs::filesystem::path", align 8
  %9 = alloca i1, align 1
  store ptr %0, ptr %2, align 8
  store i1 false, ptr %3, align 1
  call void @_ZN5qlstm6detail6system7path_inEPKc(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0, ptr noundef @.str.9)
  %10 = invoke noundef i1 @_ZNKSt3__14__fs10filesystem4path11is_absoluteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0)
          to label %11 unwind label %13

11:                                               ; preds = %1
  br i1 %10, label %12, label %17

12:                                               ; preds = %11
  store i1 true, ptr %3, align 1
  store i32 1, ptr %6, align 4
  br label %18

13:                                               ; preds = %1
  %14 = landingpad { ptr, i32 }
          cleanup
  %15 = extractvalue { ptr, i32 } %14, 0
  store ptr %15, ptr %4, align 8
  %16 = extractvalue { ptr, i32 } %14, 1
  store i32 %16, ptr %5, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #15
  br label %49

17:                                               ; preds = %11
  store i32 0, ptr %6, align 4
  br label %18

18:                                               ; preds = %17, %12
  %19 = load i1, ptr %3, align 1
  br i1 %19, label %21, label %20

20:                                               ; preds = %18
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #15
  br label %21

21:                                               ; preds = %20, %18
  %22 = load i32, ptr %6, align 4
  switch i32 %22, label %54 [
    i32 0, label %23
    i32 1, label %48
  ]

23:                                               ; preds = %21
  call void @_ZN5qlstm6detail6system7path_inEPKc(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %7, ptr noundef @.str.10)
  store i1 false, ptr %9, align 1
  %24 = invoke noundef i1 @_ZNKSt3__14__fs10filesystem4path11is_absoluteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7)
          to label %25 unwind label %36

25:                                               ; preds = %23
  br i1 %24, label %26, label %30

26:                                               ; preds = %25
  br i1 true, label %30, label %27

27:                                               ; preds = %26
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA7_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %8, ptr noundef nonnull align 1 dereferenceable(7) @.str.11, i8 noundef 0)
          to label %28 unwind label %36

28:                                               ; preds = %27
  store i1 true, ptr %9, align 1
  invoke void @_ZNSt3__14__fs10filesystemdvB9nie220108ERKNS1_4pathES4_(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8 %0, ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(24) %8)
          to label %29 unwind label %40

29:                                               ; preds = %28
  br label %32

30:                                               ; preds = %26, %25
  invoke void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA1_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(1) @.str.4, i8 noundef 0)
          to label %31 unwind label %40

31:                                               ; preds = %30
  br label %32

32:                                               ; preds = %31, %29
  %33 = load i1, ptr %9, align 1
  br i1 %33, label %34, label %35

34:                                               ; preds = %32
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  br label %35

35:                                               ; preds = %34, %32
  store i32 1, ptr %6, align 4
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  br label %48

36:                                               ; preds = %27, %23
  %37 = landingpad { ptr, i32 }
          cleanup
  %38 = extractvalue { ptr, i32 } %37, 0
  store ptr %38, ptr %4, align 8
  %39 = extractvalue { ptr, i32 } %37, 1
  store i32 %39, ptr %5, align 4
  br label %47

40:                                               ; preds = %30, %28
  %41 = landingpad { ptr, i32 }
          cleanup
  %42 = extractvalue { ptr, i32 } %41, 0
  store ptr %42, ptr %4, align 8
  %43 = extractvalue { ptr, i32 } %41, 1
  store i32 %43, ptr %5, align 4
  %44 = load i1, ptr %9, align 1
  br i1 %44, label %45, label %46

45:                                               ; preds = %40
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  br label %46

46:                                               ; preds = %45, %40
  br label %47

47:                                               ; preds = %46, %36
  call void @_ZNSt3__14__fs10filesystem4pathD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  br label %49

48:                                               ; preds = %35, %21
  ret void

49:                                               ; preds = %47, %13
  %50 = load ptr, ptr %4, align 8
  %51 = load i32, ptr %5, align 4
  %52 = insertvalue { ptr, i32 } poison, ptr %50, 0
  %53 = insertvalue { ptr, i32 } %52, i32 %51, 1
  resume { ptr, i32 } %53

54:                                               ; preds = %21
  unreachable
}

declare dso_local void @_ZN5qlstm6detail6system7path_inEPKc(ptr dead_on_unwind writable sret(%"class.std::__1::__fs::filesystem::path") align 8, ptr noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__14__fs10filesystem4path11is_absoluteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__14__fs10filesystem4path18has_root_directoryB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3)
  ret i1 %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA7_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(7) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA7_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(7) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA1_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(1) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA1_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(1) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system16ask_system_aboutERNS1_7HostCpuE(ptr noundef nonnull align 8 dereferenceable(31) %0) #0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  store i64 1048832, ptr %3, align 8
  store i64 8192, ptr %4, align 8
  %5 = call i64 @getauxval(i64 noundef 16)
  %6 = and i64 %5, 1048832
  %7 = icmp eq i64 %6, 1048832
  %8 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %9 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %8, i32 0, i32 6
  %10 = zext i1 %7 to i8
  store i8 %10, ptr %9, align 1
  %11 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %12 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %11, i32 0, i32 6
  %13 = load i8, ptr %12, align 1
  %14 = trunc i8 %13 to i1
  br i1 %14, label %15, label %19

15:                                               ; preds = %1
  %16 = call i64 @getauxval(i64 noundef 26)
  %17 = and i64 %16, 8192
  %18 = icmp ne i64 %17, 0
  br label %19

19:                                               ; preds = %15, %1
  %20 = phi i1 [ false, %1 ], [ %18, %15 ]
  %21 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %22 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %21, i32 0, i32 7
  %23 = zext i1 %20 to i8
  store i8 %23, ptr %22, align 2
  ret void
}

declare dso_local i64 @getauxval(i64 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system22ask_for_tile_registersEv() #1 {
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define dso_local [2 x i64] @_ZN5qlstm6detail6system16opencl_librariesEv() #1 {
  %1 = alloca %"class.std::__1::span.4", align 8
  call void @_ZNSt3__14spanIKPKcLm18446744073709551615EEC2B9nie220108IS2_Lm6EQ24__span_array_convertibleIKTL0__T_EEERKNS_5arrayIS8_XT0_EEE(ptr noundef nonnull align 8 dereferenceable(16) %1, ptr noundef nonnull align 8 dereferenceable(48) @_ZZN5qlstm6detail6system16opencl_librariesEvE10of_vendors) #15
  %2 = load [2 x i64], ptr %1, align 8
  ret [2 x i64] %2
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14spanIKPKcLm18446744073709551615EEC2B9nie220108IS2_Lm6EQ24__span_array_convertibleIKTL0__T_EEERKNS_5arrayIS8_XT0_EEE(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(48) %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::span.4", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = call noundef ptr @_ZNKSt3__15arrayIPKcLm6EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(48) %7) #15
  store ptr %8, ptr %6, align 8
  %9 = getelementptr inbounds nuw %"class.std::__1::span.4", ptr %5, i32 0, i32 1
  store i64 6, ptr %9, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local noundef i1 @_ZN5qlstm6detail6system12may_have_gpuEv() #0 {
  %1 = alloca %"struct.std::__1::array.7", align 8
  %2 = alloca i8, align 1
  %3 = alloca %"class.std::__1::error_code", align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %1, ptr align 8 @__const._ZN5qlstm6detail6system12may_have_gpuEv.starts, i64 80, i1 false)
  %4 = call ptr @dlsym(ptr noundef null, ptr noundef @.str.29)
  %5 = icmp ne ptr %4, null
  %6 = zext i1 %5 to i8
  store i8 %6, ptr %2, align 1
  call void @_ZNSt3__110error_codeC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %3) #15
  ret i1 true
}

declare dso_local ptr @dlsym(ptr noundef, ptr noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__110error_codeC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::error_code", ptr %3, i32 0, i32 0
  store i32 0, ptr %4, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::error_code", ptr %3, i32 0, i32 1
  %6 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__115system_categoryEv() #18
  store ptr %6, ptr %5, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_move_assign_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__127__optional_copy_assign_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_copy_assign_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__120__optional_move_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_move_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__120__optional_copy_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_copy_baseImLb1EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__123__optional_storage_baseImLb0EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__optional_storage_baseImLb0EEC2Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %3) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %3, i32 0, i32 0
  store i8 0, ptr %4, align 8
  %5 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %3, i32 0, i32 1
  store i8 0, ptr %5, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108ERKS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %7, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC1ERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 8 dereferenceable(24) %8)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__14__fs10filesystem4pathdVB9nie220108ERKS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %8 = call noundef i1 @_ZNKSt3__14__fs10filesystem4path11is_absoluteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7)
  br i1 %8, label %9, label %14

9:                                                ; preds = %2
  %10 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %10, i32 0, i32 0
  %12 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %6, i32 0, i32 0
  %13 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEaSERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %12, ptr noundef nonnull align 8 dereferenceable(24) %11)
  store ptr %6, ptr %3, align 8
  br label %24

14:                                               ; preds = %2
  %15 = call noundef i1 @_ZNKSt3__14__fs10filesystem4path12has_filenameB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6)
  br i1 %15, label %16, label %19

16:                                               ; preds = %14
  %17 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %6, i32 0, i32 0
  %18 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(24) %17, i8 noundef 47)
  br label %19

19:                                               ; preds = %16, %14
  %20 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %21 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNKSt3__14__fs10filesystem4path6nativeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %20) #15
  %22 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %6, i32 0, i32 0
  %23 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %22, ptr noundef nonnull align 8 dereferenceable(24) %21)
  store ptr %6, ptr %3, align 8
  br label %24

24:                                               ; preds = %19, %9
  %25 = load ptr, ptr %3, align 8
  ret ptr %25
}

declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC1ERKS5_(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef nonnull align 8 dereferenceable(24)) unnamed_addr #2

declare dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEaSERKS5_(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__14__fs10filesystem4path12has_filenameB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::basic_string_view", align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call [2 x i64] @_ZNKSt3__14__fs10filesystem4path10__filenameEv(ptr noundef nonnull align 8 dereferenceable(24) %4)
  store [2 x i64] %5, ptr %3, align 8
  %6 = call noundef i1 @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %3) #15
  %7 = xor i1 %6, true
  ret i1 %7
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %5 = load ptr, ptr %3, align 8
  %6 = load i8, ptr %4, align 1
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9push_backEc(ptr noundef nonnull align 8 dereferenceable(24) %5, i8 noundef %6)
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNKSt3__14__fs10filesystem4path6nativeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %3, i32 0, i32 0
  ret ptr %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEpLB9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %6)
  ret ptr %7
}

declare dso_local [2 x i64] @_ZNKSt3__14__fs10filesystem4path10__filenameEv(ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string_view", ptr %3, i32 0, i32 1
  %5 = load i64, ptr %4, align 8
  %6 = icmp eq i64 %5, 0
  ret i1 %6
}

declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9push_backEc(ptr noundef nonnull align 8 dereferenceable(24), i8 noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %8 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %9 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %8) #15
  %10 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKcm(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %7, i64 noundef %9)
  ret ptr %10
}

declare dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKcm(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef, i64 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %5 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IKcEEPT_S3_(ptr noundef %4) #15
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__get_long_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

7:                                                ; preds = %1
  %8 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__get_short_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

9:                                                ; preds = %7, %5
  %10 = phi i64 [ %6, %5 ], [ %8, %7 ]
  ret i64 %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112__to_addressB9nie220108IKcEEPT_S3_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

7:                                                ; preds = %1
  %8 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

9:                                                ; preds = %7, %5
  %10 = phi ptr [ %6, %5 ], [ %8, %7 ]
  ret ptr %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %5, i32 0, i32 0
  %7 = load i8, ptr %6, align 8
  %8 = and i8 %7, 1
  %9 = icmp ne i8 %8, 0
  ret i1 %9
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %5, i32 0, i32 2
  %7 = load ptr, ptr %6, align 8
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %5, i32 0, i32 1
  %7 = getelementptr inbounds [23 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__114pointer_traitsIPKcE10pointer_toB9nie220108ERS1_(ptr noundef nonnull align 1 dereferenceable(1) %7) #15
  ret ptr %8
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114pointer_traitsIPKcE10pointer_toB9nie220108ERS1_(ptr noundef nonnull align 1 dereferenceable(1) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__get_long_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %5, i32 0, i32 1
  %7 = load i64, ptr %6, align 8
  ret i64 %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__get_short_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %5, i32 0, i32 0
  %7 = load i8, ptr %6, align 8
  %8 = lshr i8 %7, 1
  %9 = zext i8 %8 to i64
  ret i64 %9
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5__repC2B9nie220108ENS5_7__shortE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr dead_on_return noundef %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 1 %1, i64 24, i1 false)
  ret void
}

; Function Attrs: noinline noreturn nounwind sspstrong uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #6 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #15
  call void @_ZSt9terminatev() #16
  unreachable
}

declare dso_local ptr @__cxa_begin_catch(ptr)

declare dso_local void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 %7
  %9 = getelementptr inbounds i8, ptr %8, i64 1
  %10 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %11 = load i64, ptr %4, align 8
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 %11
  %13 = getelementptr inbounds i8, ptr %12, i64 1
  invoke void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %9, ptr noundef %13)
          to label %14 unwind label %15

14:                                               ; preds = %2
  ret void

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  call void @__clang_call_terminate(ptr %17) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__get_long_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %8

7:                                                ; preds = %1
  br label %8

8:                                                ; preds = %7, %5
  %9 = phi i64 [ %6, %5 ], [ 23, %7 ]
  %10 = sub i64 %9, 1
  ret i64 %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__get_long_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %5, i32 0, i32 0
  %7 = load i64, ptr %6, align 8
  %8 = lshr i64 %7, 1
  %9 = mul i64 %8, 2
  ret i64 %9
}

declare dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKc(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %class.anon, align 1
  %6 = alloca %"union.std::__1::basic_string<char>::__rep", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %9 = getelementptr inbounds nuw %struct.anon, ptr %8, i32 0, i32 0
  %10 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %11 = invoke noundef nonnull align 8 dereferenceable(24) ptr @_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC1B9nie220108EOS5_ENKUlRS5_E_clES7_(ptr noundef nonnull align 1 dereferenceable(1) %5, ptr noundef nonnull align 8 dereferenceable(24) %10)
          to label %12 unwind label %26

12:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %11, i64 24, i1 false)
  %13 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %14 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %15 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %16 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %15, i32 0, i32 0
  %17 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  call void @llvm.memset.p0.i64(ptr align 8 %6, i8 0, i64 24, i1 false)
  %18 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %19 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %18, i32 0, i32 0
  %20 = getelementptr inbounds nuw %struct.anon, ptr %19, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %20, ptr align 8 %6, i64 24, i1 false)
  %21 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %21, i64 noundef 0) #15
  %22 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  br i1 %22, label %25, label %23

23:                                               ; preds = %12
  %24 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef %24) #15
  br label %25

25:                                               ; preds = %23, %12
  ret void

26:                                               ; preds = %2
  %27 = landingpad { ptr, i32 }
          catch ptr null
  %28 = extractvalue { ptr, i32 } %27, 0
  call void @__clang_call_terminate(ptr %28) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC1B9nie220108EOS5_ENKUlRS5_E_clES7_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  br i1 %7, label %10, label %8

8:                                                ; preds = %2
  %9 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  br label %10

10:                                               ; preds = %8, %2
  %11 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %12 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %11, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.anon, ptr %12, i32 0, i32 0
  ret ptr %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %5 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 %5
  %7 = getelementptr inbounds i8, ptr %6, i64 1
  %8 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %9 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 %9
  %11 = getelementptr inbounds i8, ptr %10, i64 1
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef %7, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__110__str_findB9nie220108IcmNS_11char_traitsIcEETnT0_Lm18446744073709551615EEES3_PKT_S3_S6_S3_S3_(ptr noundef %0, i64 noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4) #1 comdat {
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store i64 %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store i64 %3, ptr %10, align 8
  store i64 %4, ptr %11, align 8
  %13 = load i64, ptr %10, align 8
  %14 = load i64, ptr %8, align 8
  %15 = icmp ugt i64 %13, %14
  br i1 %15, label %16, label %17

16:                                               ; preds = %5
  store i64 -1, ptr %6, align 8
  br label %46

17:                                               ; preds = %5
  %18 = load i64, ptr %11, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %20, label %22

20:                                               ; preds = %17
  %21 = load i64, ptr %10, align 8
  store i64 %21, ptr %6, align 8
  br label %46

22:                                               ; preds = %17
  %23 = load ptr, ptr %7, align 8
  %24 = load i64, ptr %10, align 8
  %25 = getelementptr inbounds nuw i8, ptr %23, i64 %24
  %26 = load ptr, ptr %7, align 8
  %27 = load i64, ptr %8, align 8
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 %27
  %29 = load ptr, ptr %9, align 8
  %30 = load ptr, ptr %9, align 8
  %31 = load i64, ptr %11, align 8
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %31
  %33 = call noundef ptr @_ZNSt3__118__search_substringB9nie220108IcNS_11char_traitsIcEEEEPKT_S5_S5_S5_S5_(ptr noundef %25, ptr noundef %28, ptr noundef %29, ptr noundef %32) #15
  store ptr %33, ptr %12, align 8
  %34 = load ptr, ptr %12, align 8
  %35 = load ptr, ptr %7, align 8
  %36 = load i64, ptr %8, align 8
  %37 = getelementptr inbounds nuw i8, ptr %35, i64 %36
  %38 = icmp eq ptr %34, %37
  br i1 %38, label %39, label %40

39:                                               ; preds = %22
  store i64 -1, ptr %6, align 8
  br label %46

40:                                               ; preds = %22
  %41 = load ptr, ptr %12, align 8
  %42 = load ptr, ptr %7, align 8
  %43 = ptrtoint ptr %41 to i64
  %44 = ptrtoint ptr %42 to i64
  %45 = sub i64 %43, %44
  store i64 %45, ptr %6, align 8
  br label %46

46:                                               ; preds = %40, %39, %20, %16
  %47 = load i64, ptr %6, align 8
  ret i64 %47
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i64 @_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_(ptr noundef %3) #15
  ret i64 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__118__search_substringB9nie220108IcNS_11char_traitsIcEEEEPKT_S5_S5_S5_S5_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %14 = load ptr, ptr %9, align 8
  %15 = load ptr, ptr %8, align 8
  %16 = ptrtoint ptr %14 to i64
  %17 = ptrtoint ptr %15 to i64
  %18 = sub i64 %16, %17
  store i64 %18, ptr %10, align 8
  %19 = load i64, ptr %10, align 8
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %23

21:                                               ; preds = %4
  %22 = load ptr, ptr %6, align 8
  store ptr %22, ptr %5, align 8
  br label %89

23:                                               ; preds = %4
  %24 = load ptr, ptr %7, align 8
  %25 = load ptr, ptr %6, align 8
  %26 = ptrtoint ptr %24 to i64
  %27 = ptrtoint ptr %25 to i64
  %28 = sub i64 %26, %27
  store i64 %28, ptr %11, align 8
  %29 = load i64, ptr %11, align 8
  %30 = load i64, ptr %10, align 8
  %31 = icmp slt i64 %29, %30
  br i1 %31, label %32, label %34

32:                                               ; preds = %23
  %33 = load ptr, ptr %7, align 8
  store ptr %33, ptr %5, align 8
  br label %89

34:                                               ; preds = %23
  %35 = load i64, ptr %10, align 8
  %36 = icmp eq i64 %35, 1
  %37 = call i1 @llvm.is.constant.i1(i1 %36)
  br i1 %37, label %38, label %52

38:                                               ; preds = %34
  %39 = load i64, ptr %10, align 8
  %40 = icmp eq i64 %39, 1
  br i1 %40, label %41, label %52

41:                                               ; preds = %38
  %42 = load ptr, ptr %6, align 8
  %43 = load i64, ptr %11, align 8
  %44 = load ptr, ptr %8, align 8
  %45 = call noundef ptr @_ZNSt3__111char_traitsIcE4findB9nie220108EPKcmRS2_(ptr noundef %42, i64 noundef %43, ptr noundef nonnull align 1 dereferenceable(1) %44) #15
  store ptr %45, ptr %12, align 8
  %46 = load ptr, ptr %12, align 8
  %47 = icmp eq ptr %46, null
  br i1 %47, label %48, label %50

48:                                               ; preds = %41
  %49 = load ptr, ptr %7, align 8
  store ptr %49, ptr %5, align 8
  br label %89

50:                                               ; preds = %41
  %51 = load ptr, ptr %12, align 8
  store ptr %51, ptr %5, align 8
  br label %89

52:                                               ; preds = %38, %34
  %53 = load ptr, ptr %8, align 8
  %54 = load i8, ptr %53, align 1
  store i8 %54, ptr %13, align 1
  br label %55

55:                                               ; preds = %86, %52
  br label %56

56:                                               ; preds = %55
  %57 = load ptr, ptr %7, align 8
  %58 = load ptr, ptr %6, align 8
  %59 = ptrtoint ptr %57 to i64
  %60 = ptrtoint ptr %58 to i64
  %61 = sub i64 %59, %60
  store i64 %61, ptr %11, align 8
  %62 = load i64, ptr %11, align 8
  %63 = load i64, ptr %10, align 8
  %64 = icmp slt i64 %62, %63
  br i1 %64, label %65, label %67

65:                                               ; preds = %56
  %66 = load ptr, ptr %7, align 8
  store ptr %66, ptr %5, align 8
  br label %89

67:                                               ; preds = %56
  %68 = load ptr, ptr %6, align 8
  %69 = load i64, ptr %11, align 8
  %70 = load i64, ptr %10, align 8
  %71 = sub nsw i64 %69, %70
  %72 = add nsw i64 %71, 1
  %73 = call noundef ptr @_ZNSt3__111char_traitsIcE4findB9nie220108EPKcmRS2_(ptr noundef %68, i64 noundef %72, ptr noundef nonnull align 1 dereferenceable(1) %13) #15
  store ptr %73, ptr %6, align 8
  %74 = load ptr, ptr %6, align 8
  %75 = icmp eq ptr %74, null
  br i1 %75, label %76, label %78

76:                                               ; preds = %67
  %77 = load ptr, ptr %7, align 8
  store ptr %77, ptr %5, align 8
  br label %89

78:                                               ; preds = %67
  %79 = load ptr, ptr %6, align 8
  %80 = load ptr, ptr %8, align 8
  %81 = load i64, ptr %10, align 8
  %82 = call noundef i32 @_ZNSt3__111char_traitsIcE7compareB9nie220108EPKcS3_m(ptr noundef %79, ptr noundef %80, i64 noundef %81) #15
  %83 = icmp eq i32 %82, 0
  br i1 %83, label %84, label %86

84:                                               ; preds = %78
  %85 = load ptr, ptr %6, align 8
  store ptr %85, ptr %5, align 8
  br label %89

86:                                               ; preds = %78
  %87 = load ptr, ptr %6, align 8
  %88 = getelementptr inbounds nuw i8, ptr %87, i32 1
  store ptr %88, ptr %6, align 8
  br label %55, !llvm.loop !13

89:                                               ; preds = %84, %76, %65, %50, %48, %32, %21
  %90 = load ptr, ptr %5, align 8
  ret ptr %90
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i1(i1) #7

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__111char_traitsIcE4findB9nie220108EPKcmRS2_(ptr noundef %0, i64 noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %6, align 8, !nonnull !5
  %9 = load i8, ptr %8, align 1
  %10 = load i64, ptr %5, align 8
  %11 = invoke noundef ptr @_ZNSt3__118__constexpr_memchrB9nie220108IKccEEPT_S3_T0_m(ptr noundef %7, i8 noundef %9, i64 noundef %10)
          to label %12 unwind label %13

12:                                               ; preds = %3
  ret ptr %11

13:                                               ; preds = %3
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__111char_traitsIcE7compareB9nie220108EPKcS3_m(ptr noundef %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = call i32 @memcmp(ptr noundef %7, ptr noundef %8, i64 noundef %9) #15
  ret i32 %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__118__constexpr_memchrB9nie220108IKccEEPT_S3_T0_m(ptr noundef %0, i8 noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca i8, align 1
  %6 = alloca i64, align 8
  %7 = alloca i8, align 1
  store ptr %0, ptr %4, align 8
  store i8 %1, ptr %5, align 1
  store i64 %2, ptr %6, align 8
  store i8 0, ptr %7, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %7, ptr align 1 %5, i64 1, i1 false)
  %8 = load ptr, ptr %4, align 8
  %9 = load i8, ptr %7, align 1
  %10 = zext i8 %9 to i32
  %11 = load i64, ptr %6, align 8
  %12 = call ptr @memchr(ptr noundef %8, i32 noundef %10, i64 noundef %11) #15
  ret ptr %12
}

; Function Attrs: nounwind
declare dso_local ptr @memchr(ptr noundef, i32 noundef, i64 noundef) #3

; Function Attrs: nounwind
declare dso_local i32 @memcmp(ptr noundef, ptr noundef, i64 noundef) #3

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @strlen(ptr noundef %3) #15
  ret i64 %4
}

; Function Attrs: nounwind
declare dso_local i64 @strlen(ptr noundef) #3

declare dso_local [2 x i64] @_ZNKSt3__14__fs10filesystem4path15__relative_pathEv(ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108INS_17basic_string_viewIcS2_EETnNS_9enable_ifIXaa35__can_be_converted_to_string_view_vIcS2_T_Entsr7is_sameIu14__remove_cvrefISA_ES5_EE5valueEiE4typeELi0EEERKSA_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(16) %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"class.std::__1::basic_string_view", align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %6, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.anon, ptr %7, i32 0, i32 0
  %9 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %6, i32 0, i32 0
  %10 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %6, i32 0, i32 0
  %11 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %6, i32 0, i32 0
  %12 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %12, i64 16, i1 false)
  %13 = call noundef ptr @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %5) #15
  %14 = call noundef i64 @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %5) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initEPKcm(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef %13, i64 noundef %14)
  ret void
}

declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initEPKcm(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef, i64 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string_view", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string_view", ptr %3, i32 0, i32 1
  %5 = load i64, ptr %4, align 8
  ret i64 %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(184) ptr @_ZNSt3__1rsB9nie220108INS_14basic_ifstreamIcNS_11char_traitsIcEEEERlTnNS_9enable_ifIXsr4_AndINS_10is_base_ofINS_8ios_baseET_EENS_16__is_istreamableIRS9_OT0_vEEEE5valueEiE4typeELi0EEEOS9_SI_SE_(ptr noundef nonnull align 8 dereferenceable(184) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERl(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef nonnull align 8 dereferenceable(8) %6)
  %8 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  ret ptr %8
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA8_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(8) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA8_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(8) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem4pathC2B9nie220108IA18_cvEERKT_NS2_6formatE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(18) %1, i8 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i8, align 1
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i8 %2, ptr %6, align 1
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  %11 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %9, i32 0, i32 0
  %12 = load ptr, ptr %5, align 8, !nonnull !5
  invoke void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA18_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %11, ptr noundef nonnull align 1 dereferenceable(18) %12)
          to label %13 unwind label %14

13:                                               ; preds = %3
  ret void

14:                                               ; preds = %3
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %7, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %8, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %10) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %7, align 8
  %20 = load i32, ptr %8, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18optionalImEC2B9nie220108IlTnNS_9enable_ifIXclsr22_CheckOptionalArgsCtorIT_EE17__enable_implicitIS4_EEEiE4typeELi0EEEOS4_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::in_place_t", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %6, i64 %10, ptr noundef nonnull align 8 dereferenceable(8) %7)
  ret void
}

declare dso_local noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERl(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA8_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [8 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [8 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8
  %10 = call noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEERS5_SA_SA_(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef %8, ptr noundef %9)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA8_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !14

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEERS5_SA_SA_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca i8, align 1
  %13 = alloca %"class.std::__1::basic_string", align 8
  %14 = alloca ptr, align 8
  %15 = alloca i32, align 4
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %16 = load ptr, ptr %5, align 8
  %17 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %16) #15
  store i64 %17, ptr %8, align 8
  %18 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %16) #15
  store i64 %18, ptr %9, align 8
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %7, align 8
  %21 = call noundef i64 @_ZNSt3__18distanceB9nie220108IPKcEENS_15iterator_traitsIT_E15difference_typeES4_S4_(ptr noundef %19, ptr noundef %20)
  store i64 %21, ptr %10, align 8
  %22 = load i64, ptr %10, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %25

24:                                               ; preds = %3
  store ptr %16, ptr %4, align 8
  br label %68

25:                                               ; preds = %3
  %26 = load ptr, ptr %6, align 8
  %27 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__addr_in_rangeB9nie220108IcEEbRKT_(ptr noundef nonnull align 8 dereferenceable(24) %16, ptr noundef nonnull align 1 dereferenceable(1) %26)
  br i1 %27, label %56, label %28

28:                                               ; preds = %25
  %29 = load i64, ptr %9, align 8
  %30 = load i64, ptr %8, align 8
  %31 = sub i64 %29, %30
  %32 = load i64, ptr %10, align 8
  %33 = icmp ult i64 %31, %32
  br i1 %33, label %34, label %43

34:                                               ; preds = %28
  %35 = load i64, ptr %9, align 8
  %36 = load i64, ptr %8, align 8
  %37 = load i64, ptr %10, align 8
  %38 = add i64 %36, %37
  %39 = load i64, ptr %9, align 8
  %40 = sub i64 %38, %39
  %41 = load i64, ptr %8, align 8
  %42 = load i64, ptr %8, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE25__grow_by_without_replaceB9nie220108Emmmmmm(ptr noundef nonnull align 8 dereferenceable(24) %16, i64 noundef %35, i64 noundef %40, i64 noundef %41, i64 noundef %42, i64 noundef 0, i64 noundef 0)
  br label %43

43:                                               ; preds = %34, %28
  %44 = load i64, ptr %10, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %16, i64 noundef %44) #15
  %45 = load ptr, ptr %6, align 8
  %46 = load ptr, ptr %7, align 8
  %47 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %16) #15
  %48 = load i64, ptr %8, align 8
  %49 = getelementptr inbounds nuw i8, ptr %47, i64 %48
  %50 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IcEEPT_S2_(ptr noundef %49) #15
  %51 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE28__copy_non_overlapping_rangeB9nie220108IPKcS8_EEPcT_T0_S9_(ptr noundef %45, ptr noundef %46, ptr noundef %50)
  store ptr %51, ptr %11, align 8
  %52 = load ptr, ptr %11, align 8
  store i8 0, ptr %12, align 1
  call void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %52, ptr noundef nonnull align 1 dereferenceable(1) %12) #15
  %53 = load i64, ptr %8, align 8
  %54 = load i64, ptr %10, align 8
  %55 = add i64 %53, %54
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__set_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %16, i64 noundef %55) #15
  store ptr %16, ptr %4, align 8
  br label %68

56:                                               ; preds = %25
  %57 = load ptr, ptr %6, align 8
  %58 = load ptr, ptr %7, align 8
  %59 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %16, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108IPKcTnNS_9enable_ifIXsr29__has_input_iterator_categoryIT_EE5valueEiE4typeELi0EEESA_SA_RKS4_(ptr noundef nonnull align 8 dereferenceable(24) %13, ptr noundef %57, ptr noundef %58, ptr noundef nonnull align 1 dereferenceable(1) %59)
  %60 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  %61 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  %62 = invoke noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6appendEPKcm(ptr noundef nonnull align 8 dereferenceable(24) %16, ptr noundef %60, i64 noundef %61)
          to label %63 unwind label %64

63:                                               ; preds = %56
  store ptr %62, ptr %4, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  br label %68

64:                                               ; preds = %56
  %65 = landingpad { ptr, i32 }
          cleanup
  %66 = extractvalue { ptr, i32 } %65, 0
  store ptr %66, ptr %14, align 8
  %67 = extractvalue { ptr, i32 } %65, 1
  store i32 %67, ptr %15, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  br label %70

68:                                               ; preds = %63, %43, %24
  %69 = load ptr, ptr %4, align 8
  ret ptr %69

70:                                               ; preds = %64
  %71 = load ptr, ptr %14, align 8
  %72 = load i32, ptr %15, align 4
  %73 = insertvalue { ptr, i32 } poison, ptr %71, 0
  %74 = insertvalue { ptr, i32 } %73, i32 %72, 1
  resume { ptr, i32 } %74
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__18distanceB9nie220108IPKcEENS_15iterator_traitsIT_E15difference_typeES4_S4_(ptr noundef %0, ptr noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = call noundef i64 @_ZNSt3__110__distanceB9nie220108IPKcTnNS_9enable_ifIXsr37__has_random_access_iterator_categoryIT_EE5valueEiE4typeELi0EEENS_11conditionalIXsr21__is_primary_templateINS_15iterator_traitsIu14__remove_cvrefIS4_EEEEE5valueENS_20incrementable_traitsIS9_EESA_E4type15difference_typeES4_S4_(ptr noundef %5, ptr noundef %6)
  ret i64 %7
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__addr_in_rangeB9nie220108IcEEbRKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %8 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 %8
  %10 = getelementptr inbounds i8, ptr %9, i64 1
  %11 = load ptr, ptr %4, align 8, !nonnull !5
  %12 = call noundef i1 @_ZNSt3__121__is_pointer_in_rangeB9nie220108IccTnNS_9enable_ifIXsr25__is_less_than_comparableIPKT_PKT0_EE5valueEiE4typeELi0EEEbS4_S4_S7_(ptr noundef %6, ptr noundef %10, ptr noundef %11)
  ret i1 %12
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE25__grow_by_without_replaceB9nie220108Emmmmmm(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) #0 comdat personality ptr @__gxx_personality_v0 {
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca %"class.std::__1::__scope_guard", align 8
  %16 = alloca %"struct.std::__1::basic_string<char>::__annotate_new_size", align 8
  %17 = alloca ptr, align 8
  %18 = alloca i32, align 4
  store ptr %0, ptr %8, align 8
  store i64 %1, ptr %9, align 8
  store i64 %2, ptr %10, align 8
  store i64 %3, ptr %11, align 8
  store i64 %4, ptr %12, align 8
  store i64 %5, ptr %13, align 8
  store i64 %6, ptr %14, align 8
  %19 = load ptr, ptr %8, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeC2B9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(8) %16, ptr noundef nonnull align 8 dereferenceable(24) %19)
  %20 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %16, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8
  call void @_ZNSt3__118__make_scope_guardB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEENS_13__scope_guardIT_EES9_(ptr dead_on_unwind writable sret(%"class.std::__1::__scope_guard") align 8 %15, ptr %21)
  %22 = load i64, ptr %9, align 8
  %23 = load i64, ptr %10, align 8
  %24 = load i64, ptr %11, align 8
  %25 = load i64, ptr %12, align 8
  %26 = load i64, ptr %13, align 8
  %27 = load i64, ptr %14, align 8
  invoke void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__grow_byEmmmmmm(ptr noundef nonnull align 8 dereferenceable(24) %19, i64 noundef %22, i64 noundef %23, i64 noundef %24, i64 noundef %25, i64 noundef %26, i64 noundef %27)
          to label %28 unwind label %34

28:                                               ; preds = %7
  %29 = load i64, ptr %11, align 8
  %30 = load i64, ptr %13, align 8
  %31 = sub i64 %29, %30
  %32 = load i64, ptr %14, align 8
  %33 = add i64 %31, %32
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__set_long_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %19, i64 noundef %33) #15
  call void @_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %15) #15
  ret void

34:                                               ; preds = %7
  %35 = landingpad { ptr, i32 }
          cleanup
  %36 = extractvalue { ptr, i32 } %35, 0
  store ptr %36, ptr %17, align 8
  %37 = extractvalue { ptr, i32 } %35, 1
  store i32 %37, ptr %18, align 4
  call void @_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %15) #15
  br label %38

38:                                               ; preds = %34
  %39 = load ptr, ptr %17, align 8
  %40 = load i32, ptr %18, align 4
  %41 = insertvalue { ptr, i32 } poison, ptr %39, 0
  %42 = insertvalue { ptr, i32 } %41, i32 %40, 1
  resume { ptr, i32 } %42
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 %7
  %9 = getelementptr inbounds i8, ptr %8, i64 1
  %10 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %11 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 %11
  %13 = getelementptr inbounds i8, ptr %12, i64 1
  %14 = load i64, ptr %4, align 8
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 %14
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %9, ptr noundef %15)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE28__copy_non_overlapping_rangeB9nie220108IPKcS8_EEPcT_T0_S9_(ptr noundef %0, ptr noundef %1, ptr noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IKcEEPT_S3_(ptr noundef %8) #15
  %10 = load ptr, ptr %5, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = ptrtoint ptr %10 to i64
  %13 = ptrtoint ptr %11 to i64
  %14 = sub i64 %12, %13
  %15 = call noundef ptr @_ZNSt3__111char_traitsIcE4copyB9nie220108EPcPKcm(ptr noundef %7, ptr noundef %9, i64 noundef %14) #15
  %16 = load ptr, ptr %6, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = load ptr, ptr %4, align 8
  %19 = ptrtoint ptr %17 to i64
  %20 = ptrtoint ptr %18 to i64
  %21 = sub i64 %19, %20
  %22 = getelementptr inbounds i8, ptr %16, i64 %21
  ret ptr %22
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112__to_addressB9nie220108IcEEPT_S2_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__get_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br i1 %4, label %5, label %7

5:                                                ; preds = %1
  %6 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

7:                                                ; preds = %1
  %8 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %9

9:                                                ; preds = %7, %5
  %10 = phi ptr [ %6, %5 ], [ %8, %7 ]
  ret ptr %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8, !nonnull !5
  %6 = load i8, ptr %5, align 1
  %7 = load ptr, ptr %3, align 8, !nonnull !5
  store i8 %6, ptr %7, align 1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__set_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  br i1 %6, label %7, label %9

7:                                                ; preds = %2
  %8 = load i64, ptr %4, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__set_long_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %5, i64 noundef %8) #15
  br label %11

9:                                                ; preds = %2
  %10 = load i64, ptr %4, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %5, i64 noundef %10) #15
  br label %11

11:                                               ; preds = %9, %7
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108IPKcTnNS_9enable_ifIXsr29__has_input_iterator_categoryIT_EE5valueEiE4typeELi0EEESA_SA_RKS4_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) unnamed_addr #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %9, i32 0, i32 0
  %11 = getelementptr inbounds nuw %struct.anon, ptr %10, i32 0, i32 0
  %12 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %9, i32 0, i32 0
  %13 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %9, i32 0, i32 0
  %14 = load ptr, ptr %8, align 8, !nonnull !5
  %15 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %9, i32 0, i32 0
  %16 = load ptr, ptr %6, align 8
  %17 = load ptr, ptr %7, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initIPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvSA_SA_(ptr noundef nonnull align 8 dereferenceable(24) %9, ptr noundef %16, ptr noundef %17)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__110__distanceB9nie220108IPKcTnNS_9enable_ifIXsr37__has_random_access_iterator_categoryIT_EE5valueEiE4typeELi0EEENS_11conditionalIXsr21__is_primary_templateINS_15iterator_traitsIu14__remove_cvrefIS4_EEEEE5valueENS_20incrementable_traitsIS9_EESA_E4type15difference_typeES4_S4_(ptr noundef %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = ptrtoint ptr %5 to i64
  %8 = ptrtoint ptr %6 to i64
  %9 = sub i64 %7, %8
  ret i64 %9
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__121__is_pointer_in_rangeB9nie220108IccTnNS_9enable_ifIXsr25__is_less_than_comparableIPKT_PKT0_EE5valueEiE4typeELi0EEEbS4_S4_S7_(ptr noundef %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %"struct.std::__1::__less", align 1
  %8 = alloca %"struct.std::__1::__less", align 1
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108IPKcS4_EEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %4)
  br i1 %9, label %12, label %10

10:                                               ; preds = %3
  %11 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108IPKcS4_EEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %8, ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %5)
  br label %12

12:                                               ; preds = %10, %3
  %13 = phi i1 [ false, %3 ], [ %11, %10 ]
  ret i1 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108IPKcS4_EEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load ptr, ptr %10, align 8
  %12 = icmp ult ptr %9, %11
  ret i1 %12
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__118__make_scope_guardB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEENS_13__scope_guardIT_EES9_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__scope_guard") align 8 %0, ptr %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca %"struct.std::__1::basic_string<char>::__annotate_new_size", align 8
  %5 = alloca %"struct.std::__1::basic_string<char>::__annotate_new_size", align 8
  store ptr %0, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %4, i32 0, i32 0
  store ptr %1, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %7 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %5, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  call void @_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEC2B9nie220108ES7_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %8)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeC2B9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %7, ptr %6, align 8
  ret void
}

declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__grow_byEmmmmmm(ptr noundef nonnull align 8 dereferenceable(24), i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__set_long_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %8 = getelementptr inbounds nuw %struct.anon, ptr %7, i32 0, i32 0
  %9 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %8, i32 0, i32 1
  store i64 %6, ptr %9, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__scope_guard", ptr %3, i32 0, i32 0
  invoke void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret void

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  call void @__clang_call_terminate(ptr %8) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeEEC2B9nie220108ES7_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %1) unnamed_addr #1 comdat {
  %3 = alloca %"struct.std::__1::basic_string<char>::__annotate_new_size", align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__scope_guard", ptr %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__annotate_new_sizeclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__annotate_new_size", ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %5, i64 noundef %8) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__111char_traitsIcE4copyB9nie220108EPcPKcm(ptr noundef %0, ptr noundef %1, i64 noundef %2) #1 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  %10 = invoke noundef ptr @_ZNSt3__119__constexpr_memmoveB9nie220108IcKcEEPT_S3_PT0_NS_15__element_countE(ptr noundef %7, ptr noundef %8, i64 noundef %9)
          to label %11 unwind label %13

11:                                               ; preds = %3
  %12 = load ptr, ptr %4, align 8
  ret ptr %12

13:                                               ; preds = %3
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__119__constexpr_memmoveB9nie220108IcKcEEPT_S3_PT0_NS_15__element_countE(ptr noundef %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load i64, ptr %6, align 8
  store i64 %8, ptr %7, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = load i64, ptr %7, align 8
  %12 = mul i64 %11, 1
  call void @llvm.memmove.p0.p0.i64(ptr align 1 %9, ptr align 1 %10, i64 %12, i1 false)
  %13 = load ptr, ptr %4, align 8
  ret ptr %13
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memmove.p0.p0.i64(ptr writeonly captures(none), ptr readonly captures(none), i64, i1 immarg) #4

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %5, i32 0, i32 2
  %7 = load ptr, ptr %6, align 8
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds nuw %struct.anon, ptr %4, i32 0, i32 0
  %6 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %5, i32 0, i32 1
  %7 = getelementptr inbounds [23 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__114pointer_traitsIPcE10pointer_toB9nie220108ERc(ptr noundef nonnull align 1 dereferenceable(1) %7) #15
  ret ptr %8
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114pointer_traitsIPcE10pointer_toB9nie220108ERc(ptr noundef nonnull align 1 dereferenceable(1) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = trunc i64 %6 to i8
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %9 = getelementptr inbounds nuw %struct.anon, ptr %8, i32 0, i32 0
  %10 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %9, i32 0, i32 0
  %11 = load i8, ptr %10, align 8
  %12 = and i8 %7, 127
  %13 = shl i8 %12, 1
  %14 = and i8 %11, 1
  %15 = or i8 %14, %13
  store i8 %15, ptr %10, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %17 = getelementptr inbounds nuw %struct.anon, ptr %16, i32 0, i32 0
  %18 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__short", ptr %17, i32 0, i32 0
  %19 = load i8, ptr %18, align 8
  %20 = and i8 %19, -2
  %21 = or i8 %20, 0
  store i8 %21, ptr %18, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initIPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvSA_SA_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = call noundef i64 @_ZNSt3__18distanceB9nie220108IPKcEENS_15iterator_traitsIT_E15difference_typeES4_S4_(ptr noundef %9, ptr noundef %10)
  store i64 %11, ptr %7, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %6, align 8
  %14 = load i64, ptr %7, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_m(ptr noundef nonnull align 8 dereferenceable(24) %8, ptr noundef %12, ptr noundef %13, i64 noundef %14)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_m(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca %"struct.std::__1::__exception_guard_exceptions", align 8
  %11 = alloca %class.anon.9, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %14 = load ptr, ptr %5, align 8
  %15 = load i64, ptr %8, align 8
  %16 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__init_internal_bufferB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %14, i64 noundef %15)
  store ptr %16, ptr %9, align 8
  %17 = getelementptr inbounds nuw %class.anon.9, ptr %11, i32 0, i32 0
  store ptr %14, ptr %17, align 8
  %18 = getelementptr inbounds nuw %class.anon.9, ptr %11, i32 0, i32 0
  %19 = load ptr, ptr %18, align 8
  call void @_ZNSt3__122__make_exception_guardB9nie220108IZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EENS_28__exception_guard_exceptionsISA_EESA_(ptr dead_on_unwind writable sret(%"struct.std::__1::__exception_guard_exceptions") align 8 %10, ptr %19)
  %20 = load ptr, ptr %6, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = load ptr, ptr %9, align 8
  %23 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IcEEPT_S2_(ptr noundef %22) #15
  %24 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE28__copy_non_overlapping_rangeB9nie220108IPKcS8_EEPcT_T0_S9_(ptr noundef %20, ptr noundef %21, ptr noundef %23)
  store ptr %24, ptr %12, align 8
  %25 = load ptr, ptr %12, align 8
  store i8 0, ptr %13, align 1
  call void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %25, ptr noundef nonnull align 1 dereferenceable(1) %13) #15
  call void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_E10__completeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %10) #15
  call void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %10) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__init_internal_bufferB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca %"struct.std::__1::basic_string<char>::__long", align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load i64, ptr %5, align 8
  %9 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %10 = icmp ugt i64 %8, %9
  br i1 %10, label %11, label %12

11:                                               ; preds = %2
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE20__throw_length_errorB9nie220108Ev() #17
  unreachable

12:                                               ; preds = %2
  %13 = load i64, ptr %5, align 8
  %14 = call noundef i1 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__fits_in_ssoB9nie220108Em(i64 noundef %13)
  br i1 %14, label %15, label %19

15:                                               ; preds = %12
  %16 = load i64, ptr %5, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef %16) #15
  %17 = load i64, ptr %5, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef %17) #15
  %18 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  store ptr %18, ptr %3, align 8
  br label %26

19:                                               ; preds = %12
  %20 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %21 = load i64, ptr %5, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__allocate_long_bufferB9nie220108ERS4_m(ptr dead_on_unwind writable sret(%"struct.std::__1::basic_string<char>::__long") align 8 %6, ptr noundef nonnull align 1 dereferenceable(1) %20, i64 noundef %21)
  %22 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %23 = getelementptr inbounds nuw %struct.anon, ptr %22, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %23, ptr align 8 %6, i64 24, i1 false)
  %24 = load i64, ptr %5, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef %24) #15
  %25 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  store ptr %25, ptr %3, align 8
  br label %26

26:                                               ; preds = %19, %15
  %27 = load ptr, ptr %3, align 8
  ret ptr %27
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__122__make_exception_guardB9nie220108IZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EENS_28__exception_guard_exceptionsISA_EESA_(ptr dead_on_unwind noalias writable sret(%"struct.std::__1::__exception_guard_exceptions") align 8 %0, ptr %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca %class.anon.9, align 8
  %5 = alloca %class.anon.9, align 8
  store ptr %0, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.anon.9, ptr %4, i32 0, i32 0
  store ptr %1, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %7 = getelementptr inbounds nuw %class.anon.9, ptr %5, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  call void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EC2B9nie220108ESC_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr %8)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_E10__completeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__exception_guard_exceptions", ptr %3, i32 0, i32 1
  store i8 1, ptr %4, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__exception_guard_exceptions", ptr %3, i32 0, i32 1
  %5 = load i8, ptr %4, align 8
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:                                                ; preds = %1
  %8 = getelementptr inbounds nuw %"struct.std::__1::__exception_guard_exceptions", ptr %3, i32 0, i32 0
  invoke void @_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_mENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %8)
          to label %9 unwind label %11

9:                                                ; preds = %7
  br label %10

10:                                               ; preds = %9, %1
  ret void

11:                                               ; preds = %7
  %12 = landingpad { ptr, i32 }
          catch ptr null
  %13 = extractvalue { ptr, i32 } %12, 0
  call void @__clang_call_terminate(ptr %13) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca i64, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %7, i32 0, i32 0
  %9 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIcEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %8) #15
  store i64 %9, ptr %4, align 8
  %10 = load i64, ptr %4, align 8
  %11 = call noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #15
  %12 = udiv i64 %11, 2
  %13 = icmp ule i64 %10, %12
  br i1 %13, label %14, label %21

14:                                               ; preds = %1
  %15 = load i64, ptr %4, align 8
  %16 = sub i64 %15, 8
  store i64 %16, ptr %5, align 8
  %17 = load i64, ptr %5, align 8
  %18 = and i64 %17, -2
  store i64 %18, ptr %5, align 8
  %19 = load i64, ptr %5, align 8
  %20 = sub i64 %19, 1
  store i64 %20, ptr %2, align 8
  br label %35

21:                                               ; preds = %1
  store i8 1, ptr %6, align 1
  %22 = load i8, ptr %6, align 1
  %23 = trunc i8 %22 to i1
  br i1 %23, label %24, label %28

24:                                               ; preds = %21
  %25 = load i64, ptr %4, align 8
  %26 = sub i64 %25, 8
  %27 = sub i64 %26, 1
  br label %33

28:                                               ; preds = %21
  %29 = load i64, ptr %4, align 8
  %30 = udiv i64 %29, 2
  %31 = sub i64 %30, 8
  %32 = sub i64 %31, 1
  br label %33

33:                                               ; preds = %28, %24
  %34 = phi i64 [ %27, %24 ], [ %32, %28 ]
  store i64 %34, ptr %2, align 8
  br label %35

35:                                               ; preds = %33, %14
  %36 = load i64, ptr %2, align 8
  ret i64 %36
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE20__throw_length_errorB9nie220108Ev() #8 comdat {
  call void @_ZNSt3__120__throw_length_errorB9nie220108EPKc(ptr noundef @.str.33) #17
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__fits_in_ssoB9nie220108Em(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp ult i64 %3, 23
  ret i1 %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE22__allocate_long_bufferB9nie220108ERS4_m(ptr dead_on_unwind noalias writable sret(%"struct.std::__1::basic_string<char>::__long") align 8 %0, ptr noundef nonnull align 1 dereferenceable(1) %1, i64 noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca %"struct.std::__1::__allocation_result", align 8
  %7 = alloca %"struct.std::__1::__allocation_result", align 8
  store ptr %1, ptr %4, align 8
  store i64 %2, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8, !nonnull !5
  %9 = load i64, ptr %5, align 8
  %10 = call noundef i64 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__align_allocation_sizeB9nie220108Em(i64 noundef %9) #15
  %11 = call [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIcEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %8, i64 noundef %10)
  store [2 x i64] %11, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %6, i64 16, i1 false)
  %12 = load i64, ptr %5, align 8
  %13 = load [2 x i64], ptr %7, align 8
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__longC2B9nie220108ENS_19__allocation_resultIPcmEEm(ptr noundef nonnull align 8 dereferenceable(24) %0, [2 x i64] %13, i64 noundef %12)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIcEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #15
  %4 = udiv i64 %3, 1
  ret i64 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #1 comdat {
  %1 = call noundef i64 @_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev() #15
  ret i64 %1
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev() #1 comdat {
  ret i64 -1
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__throw_length_errorB9nie220108EPKc(ptr noundef %0) #8 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = call ptr @__cxa_allocate_exception(i64 16) #15
  %6 = load ptr, ptr %2, align 8
  invoke void @_ZNSt12length_errorC2B9nie220108EPKc(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef %6)
          to label %7 unwind label %8

7:                                                ; preds = %1
  call void @__cxa_throw(ptr %5, ptr @_ZTISt12length_error, ptr @_ZNSt12length_errorD1Ev) #17
  unreachable

8:                                                ; preds = %1
  %9 = landingpad { ptr, i32 }
          cleanup
  %10 = extractvalue { ptr, i32 } %9, 0
  store ptr %10, ptr %3, align 8
  %11 = extractvalue { ptr, i32 } %9, 1
  store i32 %11, ptr %4, align 4
  call void @__cxa_free_exception(ptr %5) #15
  br label %12

12:                                               ; preds = %8
  %13 = load ptr, ptr %3, align 8
  %14 = load i32, ptr %4, align 4
  %15 = insertvalue { ptr, i32 } poison, ptr %13, 0
  %16 = insertvalue { ptr, i32 } %15, i32 %14, 1
  resume { ptr, i32 } %16
}

declare dso_local ptr @__cxa_allocate_exception(i64)

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt12length_errorC2B9nie220108EPKc(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  call void @_ZNSt11logic_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef %6)
  store ptr getelementptr inbounds inrange(-16, 24) ({ [5 x ptr] }, ptr @_ZTVSt12length_error, i32 0, i32 0, i32 2), ptr %5, align 8
  ret void
}

declare dso_local void @__cxa_free_exception(ptr)

; Function Attrs: nounwind
declare dso_local void @_ZNSt12length_errorD1Ev(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #3

declare dso_local void @__cxa_throw(ptr, ptr, ptr)

declare dso_local void @_ZNSt11logic_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef) unnamed_addr #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIcEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca %"struct.std::__1::__allocation_result", align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = load i64, ptr %5, align 8
  %8 = call noundef ptr @_ZNSt3__19allocatorIcE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %6, i64 noundef %7)
  %9 = load i64, ptr %5, align 8
  call void @_ZNSt3__119__allocation_resultIPcmEC2B9nie220108ES1_m(ptr noundef nonnull align 8 dereferenceable(16) %3, ptr noundef %8, i64 noundef %9)
  %10 = load [2 x i64], ptr %3, align 8
  ret [2 x i64] %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__align_allocation_sizeB9nie220108Em(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  store i64 8, ptr %3, align 8
  %5 = load i64, ptr %2, align 8
  %6 = add i64 %5, 1
  %7 = call noundef i64 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__align_itB9nie220108ILm8EEEmm(i64 noundef %6) #15
  store i64 %7, ptr %4, align 8
  %8 = load i64, ptr %4, align 8
  %9 = icmp eq i64 %8, 24
  br i1 %9, label %10, label %13

10:                                               ; preds = %1
  %11 = load i64, ptr %4, align 8
  %12 = add i64 %11, 2
  store i64 %12, ptr %4, align 8
  br label %13

13:                                               ; preds = %10, %1
  %14 = load i64, ptr %4, align 8
  ret i64 %14
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__longC2B9nie220108ENS_19__allocation_resultIPcmEEm(ptr noundef nonnull align 8 dereferenceable(24) %0, [2 x i64] %1, i64 noundef %2) unnamed_addr #1 comdat {
  %4 = alloca %"struct.std::__1::__allocation_result", align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store [2 x i64] %1, ptr %4, align 8
  store ptr %0, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %7, i32 0, i32 0
  %9 = load i64, ptr %8, align 8
  %10 = and i64 %9, -2
  %11 = or i64 %10, 1
  store i64 %11, ptr %8, align 8
  %12 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %7, i32 0, i32 0
  %13 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %4, i32 0, i32 1
  %14 = load i64, ptr %13, align 8
  %15 = udiv i64 %14, 2
  %16 = load i64, ptr %12, align 8
  %17 = and i64 %15, 9223372036854775807
  %18 = shl i64 %17, 1
  %19 = and i64 %16, 1
  %20 = or i64 %19, %18
  store i64 %20, ptr %12, align 8
  %21 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %7, i32 0, i32 1
  %22 = load i64, ptr %6, align 8
  store i64 %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %"struct.std::__1::basic_string<char>::__long", ptr %7, i32 0, i32 2
  %24 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %4, i32 0, i32 0
  %25 = load ptr, ptr %24, align 8
  store ptr %25, ptr %23, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__19allocatorIcE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIcEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %5) #15
  %8 = icmp ugt i64 %6, %7
  br i1 %8, label %9, label %10

9:                                                ; preds = %2
  call void @_ZSt28__throw_bad_array_new_lengthB9nie220108v() #17
  unreachable

10:                                               ; preds = %2
  %11 = load i64, ptr %4, align 8
  %12 = call noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108IcEEPT_NS_15__element_countEm(i64 noundef %11, i64 noundef 1)
  ret ptr %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__allocation_resultIPcmEC2B9nie220108ES1_m(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8
  store ptr %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %7, i32 0, i32 1
  %11 = load i64, ptr %6, align 8
  store i64 %11, ptr %10, align 8
  ret void
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZSt28__throw_bad_array_new_lengthB9nie220108v() #8 comdat {
  %1 = call ptr @__cxa_allocate_exception(i64 8) #15
  call void @_ZNSt20bad_array_new_lengthC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #15
  call void @__cxa_throw(ptr %1, ptr @_ZTISt20bad_array_new_length, ptr @_ZNSt20bad_array_new_lengthD1Ev) #17
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108IcEEPT_NS_15__element_countEm(i64 noundef %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load i64, ptr %4, align 8
  %8 = mul i64 %7, 1
  store i64 %8, ptr %6, align 8
  %9 = load i64, ptr %5, align 8
  %10 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %9) #15
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = load i64, ptr %6, align 8
  %13 = load i64, ptr %5, align 8
  %14 = call noalias noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef %12, i64 noundef %13) #19
  call void @llvm.assume(i1 true) [ "align"(ptr %14, i64 %13) ]
  store ptr %14, ptr %3, align 8
  br label %18

15:                                               ; preds = %2
  %16 = load i64, ptr %6, align 8
  %17 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %16) #19
  store ptr %17, ptr %3, align 8
  br label %18

18:                                               ; preds = %15, %11
  %19 = load ptr, ptr %3, align 8
  ret ptr %19
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt20bad_array_new_lengthC1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @_ZNSt20bad_array_new_lengthD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp ugt i64 %3, 16
  ret i1 %4
}

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef, i64 noundef) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #10

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @_Znwm(i64 noundef) #9

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE10__align_itB9nie220108ILm8EEEmm(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = add i64 %3, 7
  %5 = and i64 %4, -8
  ret i64 %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__128__exception_guard_exceptionsIZNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS9_EEvT_T0_mEUlvE_EC2B9nie220108ESC_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr %1) unnamed_addr #1 comdat {
  %3 = alloca %class.anon.9, align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %class.anon.9, ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::__exception_guard_exceptions", ptr %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false)
  %8 = getelementptr inbounds nuw %"struct.std::__1::__exception_guard_exceptions", ptr %6, i32 0, i32 1
  store i8 0, ptr %8, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__init_with_sizeB9nie220108IPKcS8_EEvT_T0_mENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #0 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca %"union.std::__1::basic_string<char>::__rep", align 8
  %4 = alloca %"struct.std::__1::basic_string<char>::__short", align 1
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %class.anon.9, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  call void @llvm.memset.p0.i64(ptr align 1 %4, i8 0, i64 24, i1 false)
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5__repC2B9nie220108ENS5_7__shortE(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr dead_on_return noundef %4)
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__reset_internal_bufferB9nie220108ENS5_5__repE(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr dead_on_return noundef %3)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__reset_internal_bufferB9nie220108ENS5_5__repE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr dead_on_return noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %6 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  br i1 %6, label %7, label %11

7:                                                ; preds = %2
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %9 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %10 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__get_long_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  call void @_ZNSt3__116allocator_traitsINS_9allocatorIcEEE10deallocateB9nie220108ERS2_Pcm(ptr noundef nonnull align 1 dereferenceable(1) %8, ptr noundef %9, i64 noundef %10) #15
  br label %11

11:                                               ; preds = %7, %2
  %12 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %13 = getelementptr inbounds nuw %struct.anon, ptr %12, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %1, i64 24, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorIcEEE10deallocateB9nie220108ERS2_Pcm(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__19allocatorIcE10deallocateB9nie220108EPcm(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %8, i64 noundef %9) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19allocatorIcE10deallocateB9nie220108EPcm(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__119__libcpp_deallocateB9nie220108IcEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %8, i64 noundef %9, i64 noundef 1) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__libcpp_deallocateB9nie220108IcEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %0, i64 noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load i64, ptr %5, align 8
  %9 = mul i64 %8, 1
  store i64 %9, ptr %7, align 8
  %10 = load i64, ptr %6, align 8
  %11 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %10) #15
  br i1 %11, label %12, label %16

12:                                               ; preds = %3
  %13 = load ptr, ptr %4, align 8
  %14 = load i64, ptr %7, align 8
  %15 = load i64, ptr %6, align 8
  call void @_ZdlPvmSt11align_val_t(ptr noundef %13, i64 noundef %14, i64 noundef %15) #20
  br label %19

16:                                               ; preds = %3
  %17 = load ptr, ptr %4, align 8
  %18 = load i64, ptr %7, align 8
  call void @_ZdlPvm(ptr noundef %17, i64 noundef %18) #20
  br label %19

19:                                               ; preds = %16, %12
  ret void
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPvmSt11align_val_t(ptr noundef, i64 noundef, i64 noundef) #11

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPvm(ptr noundef, i64 noundef) #11

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA18_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(18) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [18 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [18 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA18_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !15

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJlEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #1 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %12 = load i64, ptr %11, align 8
  store i64 %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %9, i32 0, i32 1
  store i8 1, ptr %13, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__123__optional_storage_baseImLb0EE9has_valueB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %3, i32 0, i32 1
  %5 = load i8, ptr %4, align 8
  %6 = trunc i8 %5 to i1
  ret i1 %6
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, i64 %2) #0 comdat {
  %4 = alloca %"struct.std::__1::__less", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %4, i32 0, i32 0
  %8 = trunc i64 %2 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %9 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %10 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %11 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %10)
  br i1 %11, label %12, label %14

12:                                               ; preds = %3
  %13 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  br label %16

14:                                               ; preds = %3
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  br label %16

16:                                               ; preds = %14, %12
  %17 = phi ptr [ %13, %12 ], [ %15, %14 ]
  ret ptr %17
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load i64, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load i64, ptr %10, align 8
  %12 = icmp ult i64 %9, %11
  ret i1 %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %3, i32 0, i32 0
  ret ptr %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_move_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__127__optional_copy_assign_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_move_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__optional_copy_baseImLb1EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__optional_storage_baseImLb0EECI2NS_24__optional_destruct_baseImLb1EEEIJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #0 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %12 = load i8, ptr %11, align 1
  %13 = zext i8 %12 to i64
  call void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %9, i64 %13, ptr noundef nonnull align 8 dereferenceable(8) %10)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__124__optional_destruct_baseImLb1EEC2B9nie220108IJRKmEEENS_10in_place_tEDpOT_(ptr noundef nonnull align 8 dereferenceable(9) %0, i64 %1, ptr noundef nonnull align 8 dereferenceable(8) %2) unnamed_addr #1 comdat {
  %4 = alloca %"struct.std::__1::in_place_t", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::in_place_t", ptr %4, i32 0, i32 0
  %8 = trunc i64 %1 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %9, i32 0, i32 0
  %11 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %12 = load i64, ptr %11, align 8
  store i64 %12, ptr %10, align 8
  %13 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %9, i32 0, i32 1
  store i8 1, ptr %13, align 8
  ret void
}

declare dso_local [2 x i64] @_ZNKSt3__14__fs10filesystem4path13__parent_pathEv(ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEaSB9nie220108EOS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::integral_constant", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__move_assignB9nie220108ERS5_NS_17integral_constantIbLb1EEE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 8 dereferenceable(24) %7, i64 %10) #15
  ret ptr %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE13__move_assignB9nie220108ERS5_NS_17integral_constantIbLb1EEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 %2) #1 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::__1::integral_constant", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %"union.std::__1::basic_string<char>::__rep", align 8
  %8 = alloca %"struct.std::__1::basic_string<char>::__short", align 1
  %9 = alloca i64, align 8
  %10 = alloca i8, align 1
  %11 = alloca i8, align 1
  %12 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %4, i32 0, i32 0
  %13 = trunc i64 %2 to i8
  store i8 %13, ptr %12, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %14 = load ptr, ptr %5, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  %15 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  br i1 %15, label %16, label %18

16:                                               ; preds = %3
  call void @llvm.memset.p0.i64(ptr align 1 %8, i8 0, i64 24, i1 false)
  invoke void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5__repC2B9nie220108ENS5_7__shortE(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr dead_on_return noundef %8)
          to label %17 unwind label %53

17:                                               ; preds = %16
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE23__reset_internal_bufferB9nie220108ENS5_5__repE(ptr noundef nonnull align 8 dereferenceable(24) %14, ptr dead_on_return noundef %7)
  br label %18

18:                                               ; preds = %17, %3
  %19 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %20 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %19) #15
  store i64 %20, ptr %9, align 8
  %21 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %22 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %21) #15
  %23 = xor i1 %22, true
  %24 = zext i1 %23 to i8
  store i8 %24, ptr %10, align 1
  %25 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(24) %14, ptr noundef nonnull align 8 dereferenceable(24) %25) #15
  %26 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %27 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %26, i32 0, i32 0
  %28 = getelementptr inbounds nuw %struct.anon, ptr %27, i32 0, i32 0
  %29 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %14, i32 0, i32 0
  %30 = getelementptr inbounds nuw %struct.anon, ptr %29, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %30, ptr align 8 %28, i64 24, i1 false)
  %31 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %31, i64 noundef 0) #15
  %32 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %33 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %32) #15
  %34 = getelementptr inbounds i8, ptr %33, i64 0
  store i8 0, ptr %11, align 1
  call void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %34, ptr noundef nonnull align 1 dereferenceable(1) %11) #15
  %35 = load i8, ptr %10, align 1
  %36 = trunc i8 %35 to i1
  br i1 %36, label %37, label %43

37:                                               ; preds = %18
  %38 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %39 = icmp ne ptr %14, %38
  br i1 %39, label %40, label %43

40:                                               ; preds = %37
  %41 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %42 = load i64, ptr %9, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %41, i64 noundef %42) #15
  br label %45

43:                                               ; preds = %37, %18
  %44 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %44, i64 noundef 0) #15
  br label %45

45:                                               ; preds = %43, %40
  %46 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  br i1 %46, label %52, label %47

47:                                               ; preds = %45
  %48 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %49 = icmp ne ptr %48, %14
  br i1 %49, label %50, label %52

50:                                               ; preds = %47
  %51 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__get_short_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %14) #15
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %14, i64 noundef %51) #15
  br label %52

52:                                               ; preds = %50, %47, %45
  ret void

53:                                               ; preds = %16
  %54 = landingpad { ptr, i32 }
          catch ptr null
  %55 = extractvalue { ptr, i32 } %54, 0
  call void @__clang_call_terminate(ptr %55) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::integral_constant", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_NS_17integral_constantIbLb1EEE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 8 dereferenceable(24) %7, i64 %10) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 %7
  %9 = getelementptr inbounds i8, ptr %8, i64 1
  %10 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %11 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %12 = getelementptr inbounds nuw i8, ptr %10, i64 %11
  %13 = getelementptr inbounds i8, ptr %12, i64 1
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %9, ptr noundef %13)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__move_assign_allocB9nie220108ERS5_NS_17integral_constantIbLb1EEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 %2) #1 comdat {
  %4 = alloca %"struct.std::__1::integral_constant", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %4, i32 0, i32 0
  %8 = trunc i64 %2 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %10, i32 0, i32 0
  %12 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %9, i32 0, i32 0
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(184) %0, ptr noundef %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %6, align 8
  store ptr %7, ptr %5, align 8
  %8 = getelementptr inbounds ptr, ptr %6, i64 3
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = getelementptr i8, ptr %10, i64 -24
  %12 = load i64, ptr %11, align 8
  %13 = getelementptr inbounds i8, ptr %5, i64 %12
  store ptr %9, ptr %13, align 8
  %14 = getelementptr inbounds nuw %"class.std::__1::basic_ifstream", ptr %5, i32 0, i32 1
  call void @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(163) %14) #15
  %15 = getelementptr inbounds ptr, ptr %6, i64 1
  call void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef %15) #15
  ret void
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(148)) unnamed_addr #3

; Function Attrs: noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZTv0_n24_NSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef %0) unnamed_addr #12 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds i8, ptr %4, i64 -24
  %6 = load i64, ptr %5, align 8
  %7 = getelementptr inbounds i8, ptr %3, i64 %6
  tail call void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(184) %7) #15
  ret void
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(163)) unnamed_addr #3

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef) unnamed_addr #3

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPKm(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1) #1 comdat {
  %3 = alloca %"class.std::__1::__wrap_iter", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %5, align 8
  call void @_ZNSt3__111__wrap_iterIPKmEC2B9nie220108ES2_(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef %7) #15
  %8 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %3, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = ptrtoint ptr %9 to i64
  ret i64 %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @llvm.assume(i1 true) [ "align"(ptr %3, i64 8) ]
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__wrap_iterIPKmEC2B9nie220108ES2_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8
  store ptr %7, ptr %6, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__111__wrap_iterIPKmE4baseB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

declare dso_local noundef nonnull align 8 dereferenceable(24) ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6insertEmPKc(ptr noundef nonnull align 8 dereferenceable(24), i64 noundef, ptr noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_EUlvE_ZNS5_IJEEES6_S9_EUlvE0_EEvbT_T0_(i1 noundef %0, [2 x ptr] %1, [2 x ptr] %2) #0 comdat {
  %4 = alloca %class.anon.14, align 8
  %5 = alloca %class.anon.15, align 8
  %6 = alloca i8, align 1
  store [2 x ptr] %1, ptr %4, align 8
  store [2 x ptr] %2, ptr %5, align 8
  %7 = zext i1 %0 to i8
  store i8 %7, ptr %6, align 1
  %8 = load i8, ptr %6, align 1
  %9 = trunc i8 %8 to i1
  %10 = call i1 @llvm.is.constant.i1(i1 %9)
  br i1 %10, label %11, label %17

11:                                               ; preds = %3
  %12 = load i8, ptr %6, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %14, label %15

14:                                               ; preds = %11
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(16) %4)
  br label %16

15:                                               ; preds = %11
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(16) %5)
  br label %16

16:                                               ; preds = %15, %14
  br label %23

17:                                               ; preds = %3
  %18 = load i8, ptr %6, align 1
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %21

20:                                               ; preds = %17
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(16) %4)
  br label %22

21:                                               ; preds = %17
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(16) %5)
  br label %22

22:                                               ; preds = %21, %20
  br label %23

23:                                               ; preds = %22, %16
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(16) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.14, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJEEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5)
  %6 = getelementptr inbounds nuw %class.anon.14, ptr %3, i32 0, i32 1
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i64, ptr %8, i32 1
  store ptr %9, ptr %7, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(16) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.15, ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJEEEPmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5)
  %7 = getelementptr inbounds nuw %class.anon.15, ptr %3, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  store ptr %6, ptr %8, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJEEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", align 8
  %4 = alloca ptr, align 8
  %5 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionC2B9nie220108ERS3_m(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef 1)
  %7 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 2
  %8 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %9 = load ptr, ptr %8, align 8
  %10 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %9) #15
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S7_DpOS8_(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %10)
          to label %11 unwind label %15

11:                                               ; preds = %1
  %12 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  %14 = getelementptr inbounds nuw i64, ptr %13, i32 1
  store ptr %14, ptr %12, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  ret void

15:                                               ; preds = %1
  %16 = landingpad { ptr, i32 }
          cleanup
  %17 = extractvalue { ptr, i32 } %16, 0
  store ptr %17, ptr %4, align 8
  %18 = extractvalue { ptr, i32 } %16, 1
  store i32 %18, ptr %5, align 4
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  br label %19

19:                                               ; preds = %15
  %20 = load ptr, ptr %4, align 8
  %21 = load i32, ptr %5, align 4
  %22 = insertvalue { ptr, i32 } poison, ptr %20, 0
  %23 = insertvalue { ptr, i32 } %22, i32 %21, 1
  resume { ptr, i32 } %23
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionC2B9nie220108ERS3_m(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 noundef %2) unnamed_addr #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  store ptr %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %7, i32 0, i32 1
  %11 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %10, align 8
  %14 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %7, i32 0, i32 2
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %15, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = load i64, ptr %6, align 8
  %19 = getelementptr inbounds nuw i64, ptr %17, i64 %18
  store ptr %19, ptr %14, align 8
  %20 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %7, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8, !nonnull !5, !align !6
  %22 = load i64, ptr %6, align 8
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %21, i64 noundef %22) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S7_DpOS8_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  %6 = call noundef ptr @_ZNSt3__114__construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_(ptr noundef %5)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %7, i32 0, i32 1
  store ptr %5, ptr %8, align 8
  %9 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 2
  %12 = load ptr, ptr %11, align 8
  %13 = icmp ne ptr %10, %12
  br i1 %13, label %14, label %27

14:                                               ; preds = %1
  %15 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !nonnull !5, !align !6
  %17 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 2
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8, !nonnull !5, !align !6
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %20, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8
  %23 = ptrtoint ptr %18 to i64
  %24 = ptrtoint ptr %22 to i64
  %25 = sub i64 %23, %24
  %26 = sdiv exact i64 %25, 8
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %16, i64 noundef %26) #15
  br label %27

27:                                               ; preds = %14, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorImNS_9allocatorImEEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %8 = getelementptr inbounds nuw i64, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %11 = getelementptr inbounds nuw i64, ptr %9, i64 %10
  %12 = load i64, ptr %4, align 8
  %13 = getelementptr inbounds nuw i64, ptr %11, i64 %12
  invoke void @_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %13)
          to label %14 unwind label %15

14:                                               ; preds = %2
  ret void

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  call void @__clang_call_terminate(ptr %17) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %9 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %11 = getelementptr inbounds nuw i64, ptr %9, i64 %10
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %6, align 8
  call void @_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorImEEEEvPKvS4_S4_S4_(ptr noundef %8, ptr noundef %11, ptr noundef %12, ptr noundef %13)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %5) #15
  ret ptr %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorImEEEEvPKvS4_S4_S4_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 2
  %5 = getelementptr inbounds nuw %struct.anon.2, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %6 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = sdiv exact i64 %11, 8
  ret i64 %12
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114__construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_(ptr noundef %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNSt3__112construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_(ptr noundef %3)
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112construct_atB9nie220108ImJEPmEEPT_S3_DpOT0_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  store i64 0, ptr %3, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw i64, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %11 = getelementptr inbounds nuw i64, ptr %9, i64 %10
  invoke void @_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
          to label %12 unwind label %13

12:                                               ; preds = %2
  ret void

13:                                               ; preds = %2
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJEEEPmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::__split_buffer", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %9 = add i64 %8, 1
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__recommendB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %7, i64 noundef %9)
  %11 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %7, i32 0, i32 2
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEEC2EmmRS2_(ptr noundef nonnull align 8 dereferenceable(32) %3, i64 noundef %10, i64 noundef %11, ptr noundef nonnull align 1 dereferenceable(1) %12)
  %13 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  store ptr %13, ptr %4, align 8
  %14 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %7, i32 0, i32 2
  %15 = load ptr, ptr %4, align 8
  %16 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %15) #15
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S7_DpOS8_(ptr noundef nonnull align 1 dereferenceable(1) %14, ptr noundef %16)
          to label %17 unwind label %23

17:                                               ; preds = %1
  %18 = load ptr, ptr %4, align 8
  %19 = getelementptr inbounds nuw i64, ptr %18, i32 1
  store ptr %19, ptr %4, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_sentinelB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %3, ptr noundef %19) #15
  invoke void @_ZNSt3__16vectorImNS_9allocatorImEEE26__swap_out_circular_bufferERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(32) %3)
          to label %20 unwind label %23

20:                                               ; preds = %17
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %7, i32 0, i32 1
  %22 = load ptr, ptr %21, align 8
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  ret ptr %22

23:                                               ; preds = %17, %1
  %24 = landingpad { ptr, i32 }
          cleanup
  %25 = extractvalue { ptr, i32 } %24, 0
  store ptr %25, ptr %5, align 8
  %26 = extractvalue { ptr, i32 } %24, 1
  store i32 %26, ptr %6, align 4
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  br label %27

27:                                               ; preds = %23
  %28 = load ptr, ptr %5, align 8
  %29 = load i32, ptr %6, align 4
  %30 = insertvalue { ptr, i32 } poison, ptr %28, 0
  %31 = insertvalue { ptr, i32 } %30, i32 %29, 1
  resume { ptr, i32 } %31
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__recommendB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #0 comdat {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  store i64 %10, ptr %6, align 8
  %11 = load i64, ptr %5, align 8
  %12 = load i64, ptr %6, align 8
  %13 = icmp ugt i64 %11, %12
  br i1 %13, label %14, label %15

14:                                               ; preds = %2
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE20__throw_length_errorB9nie220108Ev() #17
  unreachable

15:                                               ; preds = %2
  %16 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  store i64 %16, ptr %7, align 8
  %17 = load i64, ptr %7, align 8
  %18 = load i64, ptr %6, align 8
  %19 = udiv i64 %18, 2
  %20 = icmp uge i64 %17, %19
  br i1 %20, label %21, label %23

21:                                               ; preds = %15
  %22 = load i64, ptr %6, align 8
  store i64 %22, ptr %3, align 8
  br label %28

23:                                               ; preds = %15
  %24 = load i64, ptr %7, align 8
  %25 = mul i64 2, %24
  store i64 %25, ptr %8, align 8
  %26 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %8, ptr noundef nonnull align 8 dereferenceable(8) %5)
  %27 = load i64, ptr %26, align 8
  store i64 %27, ptr %3, align 8
  br label %28

28:                                               ; preds = %23, %21
  %29 = load i64, ptr %3, align 8
  ret i64 %29
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEEC2EmmRS2_(ptr noundef nonnull align 8 dereferenceable(32) %0, i64 noundef %1, i64 noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) unnamed_addr #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %"struct.std::__1::__allocation_result.17", align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_EC2B9nie220108ERKS3_(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef nonnull align 1 dereferenceable(1) %12)
  %13 = load i64, ptr %6, align 8
  %14 = icmp ugt i64 %13, 0
  br i1 %14, label %15, label %23

15:                                               ; preds = %4
  %16 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %11) #15
  %17 = load i64, ptr %6, align 8
  %18 = call [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorImEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %16, i64 noundef %17)
  store [2 x i64] %18, ptr %9, align 8
  %19 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result.17", ptr %9, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E10__set_dataB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef %20) #15
  %21 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result.17", ptr %9, i32 0, i32 1
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %6, align 8
  br label %23

23:                                               ; preds = %15, %4
  %24 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %11) #15
  %25 = load i64, ptr %7, align 8
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  store ptr %26, ptr %10, align 8
  %27 = load ptr, ptr %10, align 8
  %28 = load ptr, ptr %10, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E17__set_valid_rangeB9nie220108EPmS6_(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef %27, ptr noundef %28) #15
  %29 = load i64, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(32) %11, i64 noundef %29) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_sentinelB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 2
  store ptr %6, ptr %7, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE26__swap_out_circular_bufferERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %7) #15
  %9 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  %10 = sub i64 0, %9
  %11 = getelementptr inbounds i64, ptr %8, i64 %10
  store ptr %11, ptr %5, align 8
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 2
  %13 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %14) #15
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %17) #15
  %19 = load ptr, ptr %5, align 8
  %20 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %19) #15
  call void @_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorImEEPmEEvRT_T0_S6_S6_(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr noundef %15, ptr noundef %18, ptr noundef %20)
  %21 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %22 = load ptr, ptr %5, align 8
  %23 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %24 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %23) #15
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E17__set_valid_rangeB9nie220108EPmS6_(ptr noundef nonnull align 8 dereferenceable(32) %21, ptr noundef %22, ptr noundef %24) #15
  %25 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  store ptr %26, ptr %27, align 8
  %28 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE14__swap_layoutsB9nie220108ERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 8 dereferenceable(32) %28)
  %29 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %30 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %31 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %30) #15
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E10__set_dataB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %29, ptr noundef %31) #15
  %32 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef %32) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  %4 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %10

6:                                                ; preds = %1
  %7 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  %8 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  %9 = call noundef i64 @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  call void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE10deallocateB9nie220108ERS2_Pmm(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %8, i64 noundef %9) #15
  br label %10

10:                                               ; preds = %6, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %5, i32 0, i32 2
  %7 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorImEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %6) #15
  store i64 %7, ptr %3, align 8
  %8 = call noundef i64 @_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev() #15
  store i64 %8, ptr %4, align 8
  %9 = invoke noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %10 unwind label %12

10:                                               ; preds = %1
  %11 = load i64, ptr %9, align 8
  ret i64 %11

12:                                               ; preds = %1
  %13 = landingpad { ptr, i32 }
          catch ptr null
  %14 = extractvalue { ptr, i32 } %13, 0
  call void @__clang_call_terminate(ptr %14) #16
  unreachable
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE20__throw_length_errorB9nie220108Ev() #8 comdat {
  call void @_ZNSt3__120__throw_length_errorB9nie220108EPKc(ptr noundef @.str.34) #17
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::__less", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %8 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  %11 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %7, i64 %10)
  ret ptr %11
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorImEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #15
  %4 = udiv i64 %3, 8
  ret i64 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev() #1 comdat {
  %1 = call noundef i64 @_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev() #15
  ret i64 %1
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev() #1 comdat {
  ret i64 9223372036854775807
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, i64 %2) #1 comdat {
  %4 = alloca %"struct.std::__1::__less", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %4, i32 0, i32 0
  %8 = trunc i64 %2 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %10)
  br i1 %11, label %12, label %14

12:                                               ; preds = %3
  %13 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  br label %16

14:                                               ; preds = %3
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  br label %16

16:                                               ; preds = %14, %12
  %17 = phi ptr [ %13, %12 ], [ %15, %14 ]
  ret ptr %17
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_EC2B9nie220108ERKS3_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 0
  store ptr null, ptr %6, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 1
  store ptr null, ptr %7, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 2
  store ptr null, ptr %8, align 8
  %9 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %10 = getelementptr inbounds nuw %struct.anon.16, ptr %9, i32 0, i32 0
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %12 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %13 = load ptr, ptr %4, align 8, !nonnull !5
  %14 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorImEENS_16allocator_traitsIS2_EEEENS_19__allocation_resultINT0_7pointerENS6_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca %"struct.std::__1::__allocation_result.17", align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = load i64, ptr %5, align 8
  %8 = call noundef ptr @_ZNSt3__19allocatorImE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %6, i64 noundef %7)
  %9 = load i64, ptr %5, align 8
  call void @_ZNSt3__119__allocation_resultIPmmEC2B9nie220108ES1_m(ptr noundef nonnull align 8 dereferenceable(16) %3, ptr noundef %8, i64 noundef %9)
  %10 = load [2 x i64], ptr %3, align 8
  ret [2 x i64] %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E10__set_dataB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 0
  store ptr %6, ptr %7, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E17__set_valid_rangeB9nie220108EPmS6_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1, ptr noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %7, i32 0, i32 1
  store ptr %8, ptr %9, align 8
  %10 = load ptr, ptr %6, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %7, i32 0, i32 2
  store ptr %10, ptr %11, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(32) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i64, ptr %4, align 8
  %9 = getelementptr inbounds nuw i64, ptr %7, i64 %8
  %10 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %11 = getelementptr inbounds nuw %struct.anon.16, ptr %10, i32 0, i32 0
  store ptr %9, ptr %11, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__19allocatorImE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorImEEE8max_sizeB9nie220108IS2_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS2_(ptr noundef nonnull align 1 dereferenceable(1) %5) #15
  %8 = icmp ugt i64 %6, %7
  br i1 %8, label %9, label %10

9:                                                ; preds = %2
  call void @_ZSt28__throw_bad_array_new_lengthB9nie220108v() #17
  unreachable

10:                                               ; preds = %2
  %11 = load i64, ptr %4, align 8
  %12 = call noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108ImEEPT_NS_15__element_countEm(i64 noundef %11, i64 noundef 8)
  ret ptr %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__allocation_resultIPmmEC2B9nie220108ES1_m(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result.17", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8
  store ptr %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result.17", ptr %7, i32 0, i32 1
  %11 = load i64, ptr %6, align 8
  store i64 %11, ptr %10, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108ImEEPT_NS_15__element_countEm(i64 noundef %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load i64, ptr %4, align 8
  %8 = mul i64 %7, 8
  store i64 %8, ptr %6, align 8
  %9 = load i64, ptr %5, align 8
  %10 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %9) #15
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = load i64, ptr %6, align 8
  %13 = load i64, ptr %5, align 8
  %14 = call noalias noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef %12, i64 noundef %13) #19
  call void @llvm.assume(i1 true) [ "align"(ptr %14, i64 %13) ]
  store ptr %14, ptr %3, align 8
  br label %18

15:                                               ; preds = %2
  %16 = load i64, ptr %6, align 8
  %17 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %16) #19
  store ptr %17, ptr %3, align 8
  br label %18

18:                                               ; preds = %15, %11
  %19 = load ptr, ptr %3, align 8
  ret ptr %19
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %5 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %6 = getelementptr inbounds nuw i64, ptr %4, i64 %5
  %7 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %8 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %9 = getelementptr inbounds nuw i64, ptr %7, i64 %8
  invoke void @_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef %6, ptr noundef %9)
          to label %10 unwind label %11

10:                                               ; preds = %1
  ret void

11:                                               ; preds = %1
  %12 = landingpad { ptr, i32 }
          catch ptr null
  %13 = extractvalue { ptr, i32 } %12, 0
  call void @__clang_call_terminate(ptr %13) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorImEEPmEEvRT_T0_S6_S6_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %8, align 8
  %10 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %9) #15
  %11 = load ptr, ptr %6, align 8
  %12 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %11) #15
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = ptrtoint ptr %14 to i64
  %17 = sub i64 %15, %16
  %18 = sdiv exact i64 %17, 8
  %19 = mul i64 8, %18
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %10, ptr align 8 %12, i64 %19, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE14__swap_layoutsB9nie220108ERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %5, align 8
  %14 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 1
  %15 = load ptr, ptr %14, align 8
  store ptr %15, ptr %6, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 2
  %17 = getelementptr inbounds nuw %struct.anon.2, ptr %16, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  store ptr %18, ptr %7, align 8
  %19 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %20 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %19) #15
  store ptr %20, ptr %8, align 8
  %21 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %22 = call noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_sentinelB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %21) #15
  store ptr %22, ptr %9, align 8
  %23 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %24 = call noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %23) #15
  store ptr %24, ptr %10, align 8
  %25 = load ptr, ptr %8, align 8
  %26 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 0
  store ptr %25, ptr %26, align 8
  %27 = load ptr, ptr %9, align 8
  %28 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 1
  store ptr %27, ptr %28, align 8
  %29 = load ptr, ptr %10, align 8
  %30 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 2
  %31 = getelementptr inbounds nuw %struct.anon.2, ptr %30, i32 0, i32 0
  store ptr %29, ptr %31, align 8
  %32 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %33 = load ptr, ptr %5, align 8
  %34 = load ptr, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E17__set_valid_rangeB9nie220108EPmS6_(ptr noundef nonnull align 8 dereferenceable(32) %32, ptr noundef %33, ptr noundef %34) #15
  %35 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %36 = load ptr, ptr %7, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %35, ptr noundef %36) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorImNS_9allocatorImEEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %8 = getelementptr inbounds nuw i64, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorImNS_9allocatorImEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %10 = load i64, ptr %4, align 8
  %11 = getelementptr inbounds nuw i64, ptr %9, i64 %10
  invoke void @_ZNKSt3__16vectorImNS_9allocatorImEEE31__annotate_contiguous_containerB9nie220108EPKvS5_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
          to label %12 unwind label %13

12:                                               ; preds = %2
  ret void

13:                                               ; preds = %2
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_sentinelB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__raw_capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  %5 = getelementptr inbounds nuw %struct.anon.16, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  ret ptr %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_capacityB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %8 = getelementptr inbounds nuw %struct.anon.16, ptr %7, i32 0, i32 0
  store ptr %6, ptr %8, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #15
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %3, ptr noundef %4) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE10deallocateB9nie220108ERS2_Pmm(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__19allocatorImE10deallocateB9nie220108EPmm(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %8, i64 noundef %9) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  %5 = getelementptr inbounds nuw %struct.anon.16, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %6 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = sdiv exact i64 %11, 8
  ret i64 %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::integral_constant.18", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant.18", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPmNS_17integral_constantIbLb0EEE(ptr noundef nonnull align 8 dereferenceable(32) %6, ptr noundef %7, i64 %10) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPmNS_17integral_constantIbLb0EEE(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1, i64 %2) #1 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::__1::integral_constant.18", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant.18", ptr %4, i32 0, i32 0
  %9 = trunc i64 %2 to i8
  store i8 %9, ptr %8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %10) #15
  store ptr %11, ptr %7, align 8
  br label %12

12:                                               ; preds = %21, %3
  %13 = load ptr, ptr %6, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = icmp ne ptr %13, %14
  br i1 %15, label %16, label %22

16:                                               ; preds = %12
  %17 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %10) #15
  %18 = load ptr, ptr %7, align 8
  %19 = getelementptr inbounds i64, ptr %18, i32 -1
  store ptr %19, ptr %7, align 8
  %20 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %19) #15
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE7destroyB9nie220108ImTnNS_9enable_ifIXnt15__has_destroy_vIS2_PT_EEiE4typeELi0EEEvRS2_S7_(ptr noundef nonnull align 1 dereferenceable(1) %17, ptr noundef %20)
          to label %21 unwind label %24

21:                                               ; preds = %16
  br label %12, !llvm.loop !16

22:                                               ; preds = %12
  %23 = load ptr, ptr %7, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_sentinelB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %10, ptr noundef %23) #15
  ret void

24:                                               ; preds = %16
  %25 = landingpad { ptr, i32 }
          catch ptr null
  %26 = extractvalue { ptr, i32 } %25, 0
  call void @__clang_call_terminate(ptr %26) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE7destroyB9nie220108ImTnNS_9enable_ifIXnt15__has_destroy_vIS2_PT_EEiE4typeELi0EEEvRS2_S7_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  call void @_ZNSt3__112__destroy_atB9nie220108ImEEvPT_(ptr noundef %5)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112__destroy_atB9nie220108ImEEvPT_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19allocatorImE10deallocateB9nie220108EPmm(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__119__libcpp_deallocateB9nie220108ImEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %8, i64 noundef %9, i64 noundef 8) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__libcpp_deallocateB9nie220108ImEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %0, i64 noundef %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load i64, ptr %5, align 8
  %9 = mul i64 %8, 8
  store i64 %9, ptr %7, align 8
  %10 = load i64, ptr %6, align 8
  %11 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %10) #15
  br i1 %11, label %12, label %16

12:                                               ; preds = %3
  %13 = load ptr, ptr %4, align 8
  %14 = load i64, ptr %7, align 8
  %15 = load i64, ptr %6, align 8
  call void @_ZdlPvmSt11align_val_t(ptr noundef %13, i64 noundef %14, i64 noundef %15) #20
  br label %19

16:                                               ; preds = %3
  %17 = load ptr, ptr %4, align 8
  %18 = load i64, ptr %7, align 8
  call void @_ZdlPvm(ptr noundef %17, i64 noundef %18) #20
  br label %19

19:                                               ; preds = %16, %12
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNSt3__16ranges6__sort14__sort_fn_implB9nie220108INS_11__wrap_iterIPmEES5_NS_7greaterIvEENS_8identityEEET_S9_T0_RT1_RT2_(ptr %0, ptr %1, ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull align 1 dereferenceable(1) %3) #0 comdat {
  %5 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %6 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %7 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %11 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %12 = alloca ptr, align 8
  %13 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %14 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %15 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %6, i32 0, i32 0
  store ptr %0, ptr %15, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %7, i32 0, i32 0
  store ptr %1, ptr %16, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %6, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %7, i64 8, i1 false)
  %17 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %10, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %11, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = call i64 @_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EES7_S7_T0_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo4nextE, ptr %18, ptr %20)
  %22 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  %23 = inttoptr i64 %21 to ptr
  store ptr %23, ptr %22, align 8
  %24 = load ptr, ptr %8, align 8, !nonnull !5
  %25 = load ptr, ptr %9, align 8, !nonnull !5
  %26 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__116__make_projectedB9nie220108INS_7greaterIvEENS_8identityETnNS_9enable_ifIXaantsr17is_member_pointerIu7__decayIT_EEE5valuesr13__is_identityIu7__decayIT0_EEE5valueEiE4typeELi0EEERS5_SB_RS7_(ptr noundef nonnull align 1 dereferenceable(1) %24, ptr noundef nonnull align 1 dereferenceable(1) %25)
  store ptr %26, ptr %12, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %6, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %14, ptr align 8 %5, i64 8, i1 false)
  %27 = load ptr, ptr %12, align 8, !nonnull !5
  %28 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %13, i32 0, i32 0
  %29 = load ptr, ptr %28, align 8
  %30 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %14, i32 0, i32 0
  %31 = load ptr, ptr %30, align 8
  call void @_ZNSt3__111__sort_implB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEENS_7greaterIvEEEEvT0_S7_RT1_(ptr %29, ptr %31, ptr noundef nonnull align 1 dereferenceable(1) %27)
  %32 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  %33 = load ptr, ptr %32, align 8
  %34 = ptrtoint ptr %33 to i64
  ret i64 %34
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16ranges7__begin4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ14__member_beginIT_EEEDaOS9_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %8 = call i64 @_ZNSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16ranges5__end4__fnclB9nie220108IRNS_6vectorImNS_9allocatorImEEEEQ12__member_endIT_EEEDaOS9_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #1 comdat {
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %8 = call i64 @_ZNSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EES7_S7_T0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr %1, ptr %2) #0 comdat {
  %4 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %5 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %6 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %7 = alloca ptr, align 8
  %8 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  store ptr %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %6, i32 0, i32 0
  store ptr %2, ptr %10, align 8
  store ptr %0, ptr %7, align 8
  %11 = load ptr, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %6, i64 8, i1 false)
  %12 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %8, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  call void @_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EEvRS7_T0_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo7advanceE, ptr noundef nonnull align 8 dereferenceable(8) %5, ptr %13)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %5, i64 8, i1 false)
  %14 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %4, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8
  %16 = ptrtoint ptr %15 to i64
  ret i64 %16
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__116__make_projectedB9nie220108INS_7greaterIvEENS_8identityETnNS_9enable_ifIXaantsr17is_member_pointerIu7__decayIT_EEE5valuesr13__is_identityIu7__decayIT0_EEE5valueEiE4typeELi0EEERS5_SB_RS7_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__sort_implB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEENS_7greaterIvEEEEvT0_S7_RT1_(ptr %0, ptr %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %5 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %6 = alloca ptr, align 8
  %7 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %8 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %9 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %10 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %11 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %12 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %13 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %4, i32 0, i32 0
  store ptr %0, ptr %13, align 8
  %14 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  store ptr %1, ptr %14, align 8
  store ptr %2, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %4, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %5, i64 8, i1 false)
  %15 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %7, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %8, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8
  call void @_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEES4_EEvT0_T1_(ptr %16, ptr %18)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %4, i64 8, i1 false)
  %19 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %9, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = call noundef ptr @_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_(ptr %20) #15
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %5, i64 8, i1 false)
  %22 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %10, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  %24 = call noundef ptr @_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_(ptr %23) #15
  %25 = load ptr, ptr %6, align 8, !nonnull !5
  call void @_ZNSt3__115__sort_dispatchB9nie220108INS_15_RangeAlgPolicyEPmNS_7greaterIvEEEEvT0_S5_RT1_(ptr noundef %21, ptr noundef %24, ptr noundef nonnull align 1 dereferenceable(1) %25)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %11, ptr align 8 %4, i64 8, i1 false)
  %26 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %11, i32 0, i32 0
  %27 = load ptr, ptr %26, align 8
  %28 = call noundef ptr @_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_(ptr %27) #15
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %5, i64 8, i1 false)
  %29 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %12, i32 0, i32 0
  %30 = load ptr, ptr %29, align 8
  %31 = call noundef ptr @_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_(ptr %30) #15
  %32 = load ptr, ptr %6, align 8, !nonnull !5
  call void @_ZNSt3__135__check_strict_weak_ordering_sortedB9nie220108IPmNS_7greaterIvEEEEvT_S4_RT0_(ptr noundef %28, ptr noundef %31, ptr noundef nonnull align 1 dereferenceable(1) %32)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorENS_11__wrap_iterIPmEETkNS_12sentinel_forIT_EES5_EEvRS7_T0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr %2) #1 comdat {
  %4 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %4, i32 0, i32 0
  store ptr %2, ptr %7, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 8 %4, i64 8, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyENS_11__wrap_iterIPmEES4_EEvT0_T1_(ptr %0, ptr %1) #1 comdat {
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %4 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  store ptr %0, ptr %5, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %4, i32 0, i32 0
  store ptr %1, ptr %6, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__115__sort_dispatchB9nie220108INS_15_RangeAlgPolicyEPmNS_7greaterIvEEEEvT0_S5_RT1_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load ptr, ptr %4, align 8
  %9 = load ptr, ptr %5, align 8
  %10 = icmp eq ptr %8, %9
  br i1 %10, label %11, label %12

11:                                               ; preds = %3
  br label %26

12:                                               ; preds = %3
  %13 = load ptr, ptr %5, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = ptrtoint ptr %14 to i64
  %17 = sub i64 %15, %16
  %18 = sdiv exact i64 %17, 8
  %19 = call noundef i64 @_ZNSt3__118__to_unsigned_likeB9nie220108IlEEu15__make_unsignedIT_ES1_(i64 noundef %18) #15
  %20 = call noundef i64 @_ZNSt3__110__bit_log2B9nie220108ImEET_S1_(i64 noundef %19) #15
  %21 = mul i64 2, %20
  store i64 %21, ptr %7, align 8
  %22 = load ptr, ptr %4, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = load ptr, ptr %6, align 8, !nonnull !5
  %25 = load i64, ptr %7, align 8
  call void @_ZNSt3__111__introsortINS_15_RangeAlgPolicyERNS_7greaterIvEEPmLb1EEEvT1_S6_T0_NS_15iterator_traitsIS6_E15difference_typeEb(ptr noundef %22, ptr noundef %23, ptr noundef nonnull align 1 dereferenceable(1) %24, i64 noundef %25, i1 noundef true)
  br label %26

26:                                               ; preds = %12, %11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__113__unwrap_iterB9nie220108INS_11__wrap_iterIPmEENS_18__unwrap_iter_implIS3_Lb1EEETnNS_9enable_ifIXsr21is_copy_constructibleIT_EE5valueEiE4typeELi0EEEDTclsrT0_8__unwrapclsr3stdE7declvalIS7_EEEES7_(ptr %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  store ptr %0, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %2, i64 8, i1 false)
  %5 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__118__unwrap_iter_implINS_11__wrap_iterIPmEELb1EE8__unwrapB9nie220108ES3_(ptr %6) #15
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__135__check_strict_weak_ordering_sortedB9nie220108IPmNS_7greaterIvEEEEvT_S4_RT0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %6, align 8, !nonnull !5
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__110__bit_log2B9nie220108ImEET_S1_(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call noundef i32 @_ZNSt3__113__countl_zeroB9nie220108ImEEiT_(i64 noundef %3) #15
  %5 = sub nsw i32 63, %4
  %6 = sext i32 %5 to i64
  ret i64 %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__118__to_unsigned_likeB9nie220108IlEEu15__make_unsignedIT_ES1_(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  ret i64 %3
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__introsortINS_15_RangeAlgPolicyERNS_7greaterIvEEPmLb1EEEvT1_S6_T0_NS_15iterator_traitsIS6_E15difference_typeEb(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2, i64 noundef %3, i1 noundef %4) #0 comdat {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i8, align 1
  %11 = alloca i64, align 8
  %12 = alloca i64, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca ptr, align 8
  %16 = alloca %"struct.std::__1::pair", align 8
  %17 = alloca [2 x i64], align 8
  %18 = alloca [2 x i64], align 8
  %19 = alloca ptr, align 8
  %20 = alloca i8, align 1
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store i64 %3, ptr %9, align 8
  %21 = zext i1 %4 to i8
  store i8 %21, ptr %10, align 1
  store i64 24, ptr %11, align 8
  store i64 128, ptr %12, align 8
  br label %22

22:                                               ; preds = %5, %161, %198, %203, %208
  %23 = load ptr, ptr %7, align 8
  %24 = load ptr, ptr %6, align 8
  %25 = ptrtoint ptr %23 to i64
  %26 = ptrtoint ptr %24 to i64
  %27 = sub i64 %25, %26
  %28 = sdiv exact i64 %27, 8
  store i64 %28, ptr %13, align 8
  %29 = load i64, ptr %13, align 8
  switch i64 %29, label %67 [
    i64 0, label %30
    i64 1, label %30
    i64 2, label %31
    i64 3, label %39
    i64 4, label %47
    i64 5, label %56
  ]

30:                                               ; preds = %22, %22
  br label %217

31:                                               ; preds = %22
  %32 = load ptr, ptr %8, align 8, !nonnull !5
  %33 = load ptr, ptr %7, align 8
  %34 = getelementptr inbounds i64, ptr %33, i32 -1
  store ptr %34, ptr %7, align 8
  %35 = load ptr, ptr %6, align 8
  %36 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %32, ptr noundef nonnull align 8 dereferenceable(8) %34, ptr noundef nonnull align 8 dereferenceable(8) %35) #15
  br i1 %36, label %37, label %38

37:                                               ; preds = %31
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %7) #15
  br label %38

38:                                               ; preds = %37, %31
  br label %217

39:                                               ; preds = %22
  %40 = load ptr, ptr %6, align 8
  %41 = load ptr, ptr %6, align 8
  %42 = getelementptr inbounds i64, ptr %41, i64 1
  %43 = load ptr, ptr %7, align 8
  %44 = getelementptr inbounds i64, ptr %43, i32 -1
  store ptr %44, ptr %7, align 8
  %45 = load ptr, ptr %8, align 8, !nonnull !5
  %46 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %40, ptr noundef %42, ptr noundef %44, ptr noundef nonnull align 1 dereferenceable(1) %45)
  br label %217

47:                                               ; preds = %22
  %48 = load ptr, ptr %6, align 8
  %49 = load ptr, ptr %6, align 8
  %50 = getelementptr inbounds i64, ptr %49, i64 1
  %51 = load ptr, ptr %6, align 8
  %52 = getelementptr inbounds i64, ptr %51, i64 2
  %53 = load ptr, ptr %7, align 8
  %54 = getelementptr inbounds i64, ptr %53, i32 -1
  store ptr %54, ptr %7, align 8
  %55 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__17__sort4B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S7_(ptr noundef %48, ptr noundef %50, ptr noundef %52, ptr noundef %54, ptr noundef nonnull align 1 dereferenceable(1) %55)
  br label %217

56:                                               ; preds = %22
  %57 = load ptr, ptr %6, align 8
  %58 = load ptr, ptr %6, align 8
  %59 = getelementptr inbounds i64, ptr %58, i64 1
  %60 = load ptr, ptr %6, align 8
  %61 = getelementptr inbounds i64, ptr %60, i64 2
  %62 = load ptr, ptr %6, align 8
  %63 = getelementptr inbounds i64, ptr %62, i64 3
  %64 = load ptr, ptr %7, align 8
  %65 = getelementptr inbounds i64, ptr %64, i32 -1
  store ptr %65, ptr %7, align 8
  %66 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__17__sort5B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S8_S7_(ptr noundef %57, ptr noundef %59, ptr noundef %61, ptr noundef %63, ptr noundef %65, ptr noundef nonnull align 1 dereferenceable(1) %66)
  br label %217

67:                                               ; preds = %22
  %68 = load i64, ptr %13, align 8
  %69 = icmp slt i64 %68, 24
  br i1 %69, label %70, label %82

70:                                               ; preds = %67
  %71 = load i8, ptr %10, align 1
  %72 = trunc i8 %71 to i1
  br i1 %72, label %73, label %77

73:                                               ; preds = %70
  %74 = load ptr, ptr %6, align 8
  %75 = load ptr, ptr %7, align 8
  %76 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__116__insertion_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_(ptr noundef %74, ptr noundef %75, ptr noundef nonnull align 1 dereferenceable(1) %76)
  br label %81

77:                                               ; preds = %70
  %78 = load ptr, ptr %6, align 8
  %79 = load ptr, ptr %7, align 8
  %80 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__126__insertion_sort_unguardedB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_(ptr noundef %78, ptr noundef %79, ptr noundef nonnull align 1 dereferenceable(1) %80)
  br label %81

81:                                               ; preds = %77, %73
  br label %217

82:                                               ; preds = %67
  %83 = load i64, ptr %9, align 8
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %85, label %91

85:                                               ; preds = %82
  %86 = load ptr, ptr %6, align 8
  %87 = load ptr, ptr %7, align 8
  %88 = load ptr, ptr %7, align 8
  %89 = load ptr, ptr %8, align 8, !nonnull !5
  %90 = call noundef ptr @_ZNSt3__114__partial_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_RT0_(ptr noundef %86, ptr noundef %87, ptr noundef %88, ptr noundef nonnull align 1 dereferenceable(1) %89)
  br label %217

91:                                               ; preds = %82
  %92 = load i64, ptr %9, align 8
  %93 = add nsw i64 %92, -1
  store i64 %93, ptr %9, align 8
  %94 = load i64, ptr %13, align 8
  %95 = sdiv i64 %94, 2
  store i64 %95, ptr %14, align 8
  %96 = load i64, ptr %13, align 8
  %97 = icmp sgt i64 %96, 128
  br i1 %97, label %98, label %143

98:                                               ; preds = %91
  %99 = load ptr, ptr %6, align 8
  %100 = load ptr, ptr %6, align 8
  %101 = load i64, ptr %14, align 8
  %102 = getelementptr inbounds i64, ptr %100, i64 %101
  %103 = load ptr, ptr %7, align 8
  %104 = getelementptr inbounds i64, ptr %103, i64 -1
  %105 = load ptr, ptr %8, align 8, !nonnull !5
  %106 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %99, ptr noundef %102, ptr noundef %104, ptr noundef nonnull align 1 dereferenceable(1) %105)
  %107 = load ptr, ptr %6, align 8
  %108 = getelementptr inbounds i64, ptr %107, i64 1
  %109 = load ptr, ptr %6, align 8
  %110 = load i64, ptr %14, align 8
  %111 = sub nsw i64 %110, 1
  %112 = getelementptr inbounds i64, ptr %109, i64 %111
  %113 = load ptr, ptr %7, align 8
  %114 = getelementptr inbounds i64, ptr %113, i64 -2
  %115 = load ptr, ptr %8, align 8, !nonnull !5
  %116 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %108, ptr noundef %112, ptr noundef %114, ptr noundef nonnull align 1 dereferenceable(1) %115)
  %117 = load ptr, ptr %6, align 8
  %118 = getelementptr inbounds i64, ptr %117, i64 2
  %119 = load ptr, ptr %6, align 8
  %120 = load i64, ptr %14, align 8
  %121 = add nsw i64 %120, 1
  %122 = getelementptr inbounds i64, ptr %119, i64 %121
  %123 = load ptr, ptr %7, align 8
  %124 = getelementptr inbounds i64, ptr %123, i64 -3
  %125 = load ptr, ptr %8, align 8, !nonnull !5
  %126 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %118, ptr noundef %122, ptr noundef %124, ptr noundef nonnull align 1 dereferenceable(1) %125)
  %127 = load ptr, ptr %6, align 8
  %128 = load i64, ptr %14, align 8
  %129 = sub nsw i64 %128, 1
  %130 = getelementptr inbounds i64, ptr %127, i64 %129
  %131 = load ptr, ptr %6, align 8
  %132 = load i64, ptr %14, align 8
  %133 = getelementptr inbounds i64, ptr %131, i64 %132
  %134 = load ptr, ptr %6, align 8
  %135 = load i64, ptr %14, align 8
  %136 = add nsw i64 %135, 1
  %137 = getelementptr inbounds i64, ptr %134, i64 %136
  %138 = load ptr, ptr %8, align 8, !nonnull !5
  %139 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %130, ptr noundef %133, ptr noundef %137, ptr noundef nonnull align 1 dereferenceable(1) %138)
  %140 = load ptr, ptr %6, align 8
  %141 = load i64, ptr %14, align 8
  %142 = getelementptr inbounds i64, ptr %140, i64 %141
  store ptr %142, ptr %15, align 8
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %15) #15
  br label %152

143:                                              ; preds = %91
  %144 = load ptr, ptr %6, align 8
  %145 = load i64, ptr %14, align 8
  %146 = getelementptr inbounds i64, ptr %144, i64 %145
  %147 = load ptr, ptr %6, align 8
  %148 = load ptr, ptr %7, align 8
  %149 = getelementptr inbounds i64, ptr %148, i64 -1
  %150 = load ptr, ptr %8, align 8, !nonnull !5
  %151 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %146, ptr noundef %147, ptr noundef %149, ptr noundef nonnull align 1 dereferenceable(1) %150)
  br label %152

152:                                              ; preds = %143, %98
  %153 = load i8, ptr %10, align 1
  %154 = trunc i8 %153 to i1
  br i1 %154, label %166, label %155

155:                                              ; preds = %152
  %156 = load ptr, ptr %8, align 8, !nonnull !5
  %157 = load ptr, ptr %6, align 8
  %158 = getelementptr inbounds i64, ptr %157, i64 -1
  %159 = load ptr, ptr %6, align 8
  %160 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %156, ptr noundef nonnull align 8 dereferenceable(8) %158, ptr noundef nonnull align 8 dereferenceable(8) %159) #15
  br i1 %160, label %166, label %161

161:                                              ; preds = %155
  %162 = load ptr, ptr %6, align 8
  %163 = load ptr, ptr %7, align 8
  %164 = load ptr, ptr %8, align 8, !nonnull !5
  %165 = call noundef ptr @_ZNSt3__131__partition_with_equals_on_leftB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEET0_S6_S6_T1_(ptr noundef %162, ptr noundef %163, ptr noundef nonnull align 1 dereferenceable(1) %164)
  store ptr %165, ptr %6, align 8
  br label %22, !llvm.loop !17

166:                                              ; preds = %155, %152
  br i1 true, label %167, label %172

167:                                              ; preds = %166
  %168 = load ptr, ptr %6, align 8
  %169 = load ptr, ptr %7, align 8
  %170 = load ptr, ptr %8, align 8, !nonnull !5
  %171 = call [2 x i64] @_ZNSt3__118__bitset_partitionB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_(ptr noundef %168, ptr noundef %169, ptr noundef nonnull align 1 dereferenceable(1) %170)
  store [2 x i64] %171, ptr %17, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 8 %17, i64 9, i1 false)
  br label %177

172:                                              ; preds = %166
  %173 = load ptr, ptr %6, align 8
  %174 = load ptr, ptr %7, align 8
  %175 = load ptr, ptr %8, align 8, !nonnull !5
  %176 = call [2 x i64] @_ZNSt3__132__partition_with_equals_on_rightB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_(ptr noundef %173, ptr noundef %174, ptr noundef nonnull align 1 dereferenceable(1) %175)
  store [2 x i64] %176, ptr %18, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 8 %18, i64 9, i1 false)
  br label %177

177:                                              ; preds = %172, %167
  %178 = getelementptr inbounds nuw %"struct.std::__1::pair", ptr %16, i32 0, i32 0
  %179 = load ptr, ptr %178, align 8
  store ptr %179, ptr %19, align 8
  %180 = getelementptr inbounds nuw %"struct.std::__1::pair", ptr %16, i32 0, i32 1
  %181 = load i8, ptr %180, align 8
  %182 = trunc i8 %181 to i1
  br i1 %182, label %183, label %208

183:                                              ; preds = %177
  %184 = load ptr, ptr %6, align 8
  %185 = load ptr, ptr %19, align 8
  %186 = load ptr, ptr %8, align 8, !nonnull !5
  %187 = call noundef i1 @_ZNSt3__127__insertion_sort_incompleteB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEbT1_S6_T0_(ptr noundef %184, ptr noundef %185, ptr noundef nonnull align 1 dereferenceable(1) %186)
  %188 = zext i1 %187 to i8
  store i8 %188, ptr %20, align 1
  %189 = load ptr, ptr %19, align 8
  %190 = getelementptr inbounds i64, ptr %189, i64 1
  %191 = load ptr, ptr %7, align 8
  %192 = load ptr, ptr %8, align 8, !nonnull !5
  %193 = call noundef i1 @_ZNSt3__127__insertion_sort_incompleteB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEbT1_S6_T0_(ptr noundef %190, ptr noundef %191, ptr noundef nonnull align 1 dereferenceable(1) %192)
  br i1 %193, label %194, label %200

194:                                              ; preds = %183
  %195 = load i8, ptr %20, align 1
  %196 = trunc i8 %195 to i1
  br i1 %196, label %197, label %198

197:                                              ; preds = %194
  br label %217

198:                                              ; preds = %194
  %199 = load ptr, ptr %19, align 8
  store ptr %199, ptr %7, align 8
  br label %22, !llvm.loop !17

200:                                              ; preds = %183
  %201 = load i8, ptr %20, align 1
  %202 = trunc i8 %201 to i1
  br i1 %202, label %203, label %206

203:                                              ; preds = %200
  %204 = load ptr, ptr %19, align 8
  %205 = getelementptr inbounds nuw i64, ptr %204, i32 1
  store ptr %205, ptr %19, align 8
  store ptr %205, ptr %6, align 8
  br label %22, !llvm.loop !17

206:                                              ; preds = %200
  br label %207

207:                                              ; preds = %206
  br label %208

208:                                              ; preds = %207, %177
  %209 = load ptr, ptr %6, align 8
  %210 = load ptr, ptr %19, align 8
  %211 = load ptr, ptr %8, align 8, !nonnull !5
  %212 = load i64, ptr %9, align 8
  %213 = load i8, ptr %10, align 1
  %214 = trunc i8 %213 to i1
  call void @_ZNSt3__111__introsortINS_15_RangeAlgPolicyERNS_7greaterIvEEPmLb1EEEvT1_S6_T0_NS_15iterator_traitsIS6_E15difference_typeEb(ptr noundef %209, ptr noundef %210, ptr noundef nonnull align 1 dereferenceable(1) %211, i64 noundef %212, i1 noundef %214)
  store i8 0, ptr %10, align 1
  %215 = load ptr, ptr %19, align 8
  %216 = getelementptr inbounds nuw i64, ptr %215, i32 1
  store ptr %216, ptr %19, align 8
  store ptr %216, ptr %6, align 8
  br label %22, !llvm.loop !17

217:                                              ; preds = %197, %85, %81, %56, %47, %39, %38, %30
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__113__countl_zeroB9nie220108ImEEiT_(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %5 = trunc i64 %4 to i32
  %6 = icmp eq i64 %3, 0
  %7 = select i1 %6, i32 64, i32 %5
  ret i32 %7
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.ctlz.i64(i64, i1 immarg) #13

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load i64, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load i64, ptr %10, align 8
  %12 = icmp ugt i64 %9, %11
  ret i1 %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load ptr, ptr %10, align 8
  call void @_ZNKSt3__16ranges6__swap4__fnclB9nie220108ITkNS1_14__exchangeableEmEEvRT_S5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo4swapE, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i8, align 1
  %10 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = load ptr, ptr %8, align 8, !nonnull !5
  %14 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %11, ptr noundef %12, ptr noundef nonnull align 1 dereferenceable(1) %13)
  %15 = zext i1 %14 to i8
  store i8 %15, ptr %9, align 1
  %16 = load ptr, ptr %5, align 8
  %17 = load ptr, ptr %6, align 8
  %18 = load ptr, ptr %7, align 8
  %19 = load ptr, ptr %8, align 8, !nonnull !5
  %20 = call noundef i1 @_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_(ptr noundef %16, ptr noundef %17, ptr noundef %18, ptr noundef nonnull align 1 dereferenceable(1) %19)
  %21 = zext i1 %20 to i8
  store i8 %21, ptr %10, align 1
  %22 = load i8, ptr %9, align 1
  %23 = trunc i8 %22 to i1
  br i1 %23, label %27, label %24

24:                                               ; preds = %4
  %25 = load i8, ptr %10, align 1
  %26 = trunc i8 %25 to i1
  br label %27

27:                                               ; preds = %24, %4
  %28 = phi i1 [ true, %4 ], [ %26, %24 ]
  ret i1 %28
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__17__sort4B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S7_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef nonnull align 1 dereferenceable(1) %4) #1 comdat {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  store ptr %4, ptr %10, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = load ptr, ptr %8, align 8
  %13 = load ptr, ptr %10, align 8, !nonnull !5
  %14 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %11, ptr noundef %12, ptr noundef nonnull align 1 dereferenceable(1) %13)
  %15 = load ptr, ptr %7, align 8
  %16 = load ptr, ptr %9, align 8
  %17 = load ptr, ptr %10, align 8, !nonnull !5
  %18 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %15, ptr noundef %16, ptr noundef nonnull align 1 dereferenceable(1) %17)
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %7, align 8
  %21 = load ptr, ptr %10, align 8, !nonnull !5
  %22 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %19, ptr noundef %20, ptr noundef nonnull align 1 dereferenceable(1) %21)
  %23 = load ptr, ptr %8, align 8
  %24 = load ptr, ptr %9, align 8
  %25 = load ptr, ptr %10, align 8, !nonnull !5
  %26 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %23, ptr noundef %24, ptr noundef nonnull align 1 dereferenceable(1) %25)
  %27 = load ptr, ptr %7, align 8
  %28 = load ptr, ptr %8, align 8
  %29 = load ptr, ptr %10, align 8, !nonnull !5
  %30 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %27, ptr noundef %28, ptr noundef nonnull align 1 dereferenceable(1) %29)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__17__sort5B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S8_S7_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef nonnull align 1 dereferenceable(1) %5) #1 comdat {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %8, align 8
  %15 = load ptr, ptr %12, align 8, !nonnull !5
  %16 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %13, ptr noundef %14, ptr noundef nonnull align 1 dereferenceable(1) %15)
  %17 = load ptr, ptr %10, align 8
  %18 = load ptr, ptr %11, align 8
  %19 = load ptr, ptr %12, align 8, !nonnull !5
  %20 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %17, ptr noundef %18, ptr noundef nonnull align 1 dereferenceable(1) %19)
  %21 = load ptr, ptr %9, align 8
  %22 = load ptr, ptr %10, align 8
  %23 = load ptr, ptr %11, align 8
  %24 = load ptr, ptr %12, align 8, !nonnull !5
  %25 = call noundef i1 @_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_(ptr noundef %21, ptr noundef %22, ptr noundef %23, ptr noundef nonnull align 1 dereferenceable(1) %24)
  %26 = load ptr, ptr %8, align 8
  %27 = load ptr, ptr %11, align 8
  %28 = load ptr, ptr %12, align 8, !nonnull !5
  %29 = call noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %26, ptr noundef %27, ptr noundef nonnull align 1 dereferenceable(1) %28)
  %30 = load ptr, ptr %7, align 8
  %31 = load ptr, ptr %9, align 8
  %32 = load ptr, ptr %10, align 8
  %33 = load ptr, ptr %12, align 8, !nonnull !5
  %34 = call noundef i1 @_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_(ptr noundef %30, ptr noundef %31, ptr noundef %32, ptr noundef nonnull align 1 dereferenceable(1) %33)
  %35 = load ptr, ptr %8, align 8
  %36 = load ptr, ptr %9, align 8
  %37 = load ptr, ptr %10, align 8
  %38 = load ptr, ptr %12, align 8, !nonnull !5
  %39 = call noundef i1 @_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_(ptr noundef %35, ptr noundef %36, ptr noundef %37, ptr noundef nonnull align 1 dereferenceable(1) %38)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116__insertion_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %11 = load ptr, ptr %4, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = icmp eq ptr %11, %12
  br i1 %13, label %14, label %15

14:                                               ; preds = %3
  br label %59

15:                                               ; preds = %3
  %16 = load ptr, ptr %4, align 8
  store ptr %16, ptr %7, align 8
  %17 = load ptr, ptr %7, align 8
  %18 = getelementptr inbounds nuw i64, ptr %17, i32 1
  store ptr %18, ptr %7, align 8
  br label %19

19:                                               ; preds = %56, %15
  %20 = load ptr, ptr %7, align 8
  %21 = load ptr, ptr %5, align 8
  %22 = icmp ne ptr %20, %21
  br i1 %22, label %23, label %59

23:                                               ; preds = %19
  %24 = load ptr, ptr %7, align 8
  store ptr %24, ptr %8, align 8
  %25 = load ptr, ptr %8, align 8
  %26 = getelementptr inbounds i64, ptr %25, i32 -1
  store ptr %26, ptr %8, align 8
  %27 = load ptr, ptr %6, align 8, !nonnull !5
  %28 = load ptr, ptr %7, align 8
  %29 = load ptr, ptr %8, align 8
  %30 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %27, ptr noundef nonnull align 8 dereferenceable(8) %28, ptr noundef nonnull align 8 dereferenceable(8) %29) #15
  br i1 %30, label %31, label %55

31:                                               ; preds = %23
  %32 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %7) #15
  %33 = load i64, ptr %32, align 8
  store i64 %33, ptr %9, align 8
  %34 = load ptr, ptr %8, align 8
  store ptr %34, ptr %10, align 8
  %35 = load ptr, ptr %7, align 8
  store ptr %35, ptr %8, align 8
  br label %36

36:                                               ; preds = %50, %31
  %37 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %38 = load i64, ptr %37, align 8
  %39 = load ptr, ptr %8, align 8
  store i64 %38, ptr %39, align 8
  %40 = load ptr, ptr %10, align 8
  store ptr %40, ptr %8, align 8
  br label %41

41:                                               ; preds = %36
  %42 = load ptr, ptr %8, align 8
  %43 = load ptr, ptr %4, align 8
  %44 = icmp ne ptr %42, %43
  br i1 %44, label %45, label %50

45:                                               ; preds = %41
  %46 = load ptr, ptr %6, align 8, !nonnull !5
  %47 = load ptr, ptr %10, align 8
  %48 = getelementptr inbounds i64, ptr %47, i32 -1
  store ptr %48, ptr %10, align 8
  %49 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %46, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %48) #15
  br label %50

50:                                               ; preds = %45, %41
  %51 = phi i1 [ false, %41 ], [ %49, %45 ]
  br i1 %51, label %36, label %52, !llvm.loop !18

52:                                               ; preds = %50
  %53 = load i64, ptr %9, align 8
  %54 = load ptr, ptr %8, align 8
  store i64 %53, ptr %54, align 8
  br label %55

55:                                               ; preds = %52, %23
  br label %56

56:                                               ; preds = %55
  %57 = load ptr, ptr %7, align 8
  %58 = getelementptr inbounds nuw i64, ptr %57, i32 1
  store ptr %58, ptr %7, align 8
  br label %19, !llvm.loop !19

59:                                               ; preds = %14, %19
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__126__insertion_sort_unguardedB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_T0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = icmp eq ptr %12, %13
  br i1 %14, label %15, label %16

15:                                               ; preds = %3
  br label %54

16:                                               ; preds = %3
  %17 = load ptr, ptr %4, align 8
  %18 = getelementptr inbounds i64, ptr %17, i64 -1
  store ptr %18, ptr %7, align 8
  %19 = load ptr, ptr %4, align 8
  %20 = getelementptr inbounds i64, ptr %19, i64 1
  store ptr %20, ptr %8, align 8
  br label %21

21:                                               ; preds = %51, %16
  %22 = load ptr, ptr %8, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = icmp ne ptr %22, %23
  br i1 %24, label %25, label %54

25:                                               ; preds = %21
  %26 = load ptr, ptr %8, align 8
  %27 = getelementptr inbounds i64, ptr %26, i64 -1
  store ptr %27, ptr %9, align 8
  %28 = load ptr, ptr %6, align 8, !nonnull !5
  %29 = load ptr, ptr %8, align 8
  %30 = load ptr, ptr %9, align 8
  %31 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %28, ptr noundef nonnull align 8 dereferenceable(8) %29, ptr noundef nonnull align 8 dereferenceable(8) %30) #15
  br i1 %31, label %32, label %50

32:                                               ; preds = %25
  %33 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %8) #15
  %34 = load i64, ptr %33, align 8
  store i64 %34, ptr %10, align 8
  %35 = load ptr, ptr %9, align 8
  store ptr %35, ptr %11, align 8
  %36 = load ptr, ptr %8, align 8
  store ptr %36, ptr %9, align 8
  br label %37

37:                                               ; preds = %42, %32
  %38 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  %39 = load i64, ptr %38, align 8
  %40 = load ptr, ptr %9, align 8
  store i64 %39, ptr %40, align 8
  %41 = load ptr, ptr %11, align 8
  store ptr %41, ptr %9, align 8
  br label %42

42:                                               ; preds = %37
  %43 = load ptr, ptr %6, align 8, !nonnull !5
  %44 = load ptr, ptr %11, align 8
  %45 = getelementptr inbounds i64, ptr %44, i32 -1
  store ptr %45, ptr %11, align 8
  %46 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %43, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %45) #15
  br i1 %46, label %37, label %47, !llvm.loop !20

47:                                               ; preds = %42
  %48 = load i64, ptr %10, align 8
  %49 = load ptr, ptr %9, align 8
  store i64 %48, ptr %49, align 8
  br label %50

50:                                               ; preds = %47, %25
  br label %51

51:                                               ; preds = %50
  %52 = load ptr, ptr %8, align 8
  %53 = getelementptr inbounds nuw i64, ptr %52, i32 1
  store ptr %53, ptr %8, align 8
  br label %21, !llvm.loop !21

54:                                               ; preds = %15, %21
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114__partial_sortB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_RT0_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %11 = load ptr, ptr %6, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = icmp eq ptr %11, %12
  br i1 %13, label %14, label %18

14:                                               ; preds = %4
  %15 = load ptr, ptr %7, align 8
  %16 = load ptr, ptr %8, align 8
  %17 = call noundef ptr @_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EES5_S5_T0_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE4nextE, ptr noundef %15, ptr noundef %16)
  store ptr %17, ptr %5, align 8
  br label %29

18:                                               ; preds = %4
  %19 = load ptr, ptr %6, align 8
  %20 = load ptr, ptr %8, align 8
  call void @_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyEPmS2_EEvT0_T1_(ptr noundef %19, ptr noundef %20)
  %21 = load ptr, ptr %6, align 8
  %22 = load ptr, ptr %7, align 8
  %23 = load ptr, ptr %8, align 8
  %24 = load ptr, ptr %9, align 8, !nonnull !5
  %25 = call noundef ptr @_ZNSt3__119__partial_sort_implB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_OT0_(ptr noundef %21, ptr noundef %22, ptr noundef %23, ptr noundef nonnull align 1 dereferenceable(1) %24)
  store ptr %25, ptr %10, align 8
  %26 = load ptr, ptr %7, align 8
  %27 = load ptr, ptr %8, align 8
  call void @_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyEPmS2_EEvT0_T1_(ptr noundef %26, ptr noundef %27)
  %28 = load ptr, ptr %10, align 8
  store ptr %28, ptr %5, align 8
  br label %29

29:                                               ; preds = %18, %14
  %30 = load ptr, ptr %5, align 8
  ret ptr %30
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load ptr, ptr %10, align 8
  call void @_ZNKSt3__16ranges6__swap4__fnclB9nie220108ITkNS1_14__exchangeableEmEEvRT_S5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo4swapE, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__131__partition_with_equals_on_leftB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEET0_S6_S6_T1_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %11 = load ptr, ptr %4, align 8
  store ptr %11, ptr %7, align 8
  %12 = load ptr, ptr %5, align 8
  store ptr %12, ptr %8, align 8
  %13 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %4) #15
  %14 = load i64, ptr %13, align 8
  store i64 %14, ptr %9, align 8
  %15 = load ptr, ptr %6, align 8, !nonnull !5
  %16 = load ptr, ptr %5, align 8
  %17 = getelementptr inbounds i64, ptr %16, i64 -1
  %18 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %15, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %17) #15
  br i1 %18, label %19, label %29

19:                                               ; preds = %3
  br label %20

20:                                               ; preds = %23, %19
  %21 = load ptr, ptr %4, align 8
  %22 = getelementptr inbounds nuw i64, ptr %21, i32 1
  store ptr %22, ptr %4, align 8
  br label %23

23:                                               ; preds = %20
  %24 = load ptr, ptr %6, align 8, !nonnull !5
  %25 = load ptr, ptr %4, align 8
  %26 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %24, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %25) #15
  %27 = xor i1 %26, true
  br i1 %27, label %20, label %28, !llvm.loop !22

28:                                               ; preds = %23
  br label %44

29:                                               ; preds = %3
  br label %30

30:                                               ; preds = %42, %29
  %31 = load ptr, ptr %4, align 8
  %32 = getelementptr inbounds nuw i64, ptr %31, i32 1
  store ptr %32, ptr %4, align 8
  %33 = load ptr, ptr %5, align 8
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %35, label %40

35:                                               ; preds = %30
  %36 = load ptr, ptr %6, align 8, !nonnull !5
  %37 = load ptr, ptr %4, align 8
  %38 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %36, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %37) #15
  %39 = xor i1 %38, true
  br label %40

40:                                               ; preds = %35, %30
  %41 = phi i1 [ false, %30 ], [ %39, %35 ]
  br i1 %41, label %42, label %43

42:                                               ; preds = %40
  br label %30, !llvm.loop !23

43:                                               ; preds = %40
  br label %44

44:                                               ; preds = %43, %28
  %45 = load ptr, ptr %4, align 8
  %46 = load ptr, ptr %5, align 8
  %47 = icmp ult ptr %45, %46
  br i1 %47, label %48, label %57

48:                                               ; preds = %44
  br label %49

49:                                               ; preds = %52, %48
  %50 = load ptr, ptr %5, align 8
  %51 = getelementptr inbounds i64, ptr %50, i32 -1
  store ptr %51, ptr %5, align 8
  br label %52

52:                                               ; preds = %49
  %53 = load ptr, ptr %6, align 8, !nonnull !5
  %54 = load ptr, ptr %5, align 8
  %55 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %53, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %54) #15
  br i1 %55, label %49, label %56, !llvm.loop !24

56:                                               ; preds = %52
  br label %57

57:                                               ; preds = %56, %44
  br label %58

58:                                               ; preds = %79, %57
  %59 = load ptr, ptr %4, align 8
  %60 = load ptr, ptr %5, align 8
  %61 = icmp ult ptr %59, %60
  br i1 %61, label %62, label %80

62:                                               ; preds = %58
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  br label %63

63:                                               ; preds = %66, %62
  %64 = load ptr, ptr %4, align 8
  %65 = getelementptr inbounds nuw i64, ptr %64, i32 1
  store ptr %65, ptr %4, align 8
  br label %66

66:                                               ; preds = %63
  %67 = load ptr, ptr %6, align 8, !nonnull !5
  %68 = load ptr, ptr %4, align 8
  %69 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %67, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %68) #15
  %70 = xor i1 %69, true
  br i1 %70, label %63, label %71, !llvm.loop !25

71:                                               ; preds = %66
  br label %72

72:                                               ; preds = %75, %71
  %73 = load ptr, ptr %5, align 8
  %74 = getelementptr inbounds i64, ptr %73, i32 -1
  store ptr %74, ptr %5, align 8
  br label %75

75:                                               ; preds = %72
  %76 = load ptr, ptr %6, align 8, !nonnull !5
  %77 = load ptr, ptr %5, align 8
  %78 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %76, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %77) #15
  br i1 %78, label %72, label %79, !llvm.loop !26

79:                                               ; preds = %75
  br label %58, !llvm.loop !27

80:                                               ; preds = %58
  %81 = load ptr, ptr %4, align 8
  %82 = getelementptr inbounds i64, ptr %81, i64 -1
  store ptr %82, ptr %10, align 8
  %83 = load ptr, ptr %7, align 8
  %84 = load ptr, ptr %10, align 8
  %85 = icmp ne ptr %83, %84
  br i1 %85, label %86, label %90

86:                                               ; preds = %80
  %87 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %88 = load i64, ptr %87, align 8
  %89 = load ptr, ptr %7, align 8
  store i64 %88, ptr %89, align 8
  br label %90

90:                                               ; preds = %86, %80
  %91 = load i64, ptr %9, align 8
  %92 = load ptr, ptr %10, align 8
  store i64 %91, ptr %92, align 8
  %93 = load ptr, ptr %4, align 8
  ret ptr %93
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__118__bitset_partitionB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca %"struct.std::__1::pair", align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca ptr, align 8
  %16 = alloca [2 x i64], align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %17 = load ptr, ptr %5, align 8
  store ptr %17, ptr %8, align 8
  %18 = load ptr, ptr %6, align 8
  store ptr %18, ptr %9, align 8
  %19 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  %20 = load i64, ptr %19, align 8
  store i64 %20, ptr %10, align 8
  %21 = load ptr, ptr %7, align 8, !nonnull !5
  %22 = load ptr, ptr %6, align 8
  %23 = getelementptr inbounds i64, ptr %22, i64 -1
  %24 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %21, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %23) #15
  br i1 %24, label %25, label %35

25:                                               ; preds = %3
  br label %26

26:                                               ; preds = %29, %25
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds nuw i64, ptr %27, i32 1
  store ptr %28, ptr %5, align 8
  br label %29

29:                                               ; preds = %26
  %30 = load ptr, ptr %7, align 8, !nonnull !5
  %31 = load ptr, ptr %5, align 8
  %32 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %30, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %31) #15
  %33 = xor i1 %32, true
  br i1 %33, label %26, label %34, !llvm.loop !28

34:                                               ; preds = %29
  br label %50

35:                                               ; preds = %3
  br label %36

36:                                               ; preds = %48, %35
  %37 = load ptr, ptr %5, align 8
  %38 = getelementptr inbounds nuw i64, ptr %37, i32 1
  store ptr %38, ptr %5, align 8
  %39 = load ptr, ptr %6, align 8
  %40 = icmp ult ptr %38, %39
  br i1 %40, label %41, label %46

41:                                               ; preds = %36
  %42 = load ptr, ptr %7, align 8, !nonnull !5
  %43 = load ptr, ptr %5, align 8
  %44 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %42, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %43) #15
  %45 = xor i1 %44, true
  br label %46

46:                                               ; preds = %41, %36
  %47 = phi i1 [ false, %36 ], [ %45, %41 ]
  br i1 %47, label %48, label %49

48:                                               ; preds = %46
  br label %36, !llvm.loop !29

49:                                               ; preds = %46
  br label %50

50:                                               ; preds = %49, %34
  %51 = load ptr, ptr %5, align 8
  %52 = load ptr, ptr %6, align 8
  %53 = icmp ult ptr %51, %52
  br i1 %53, label %54, label %63

54:                                               ; preds = %50
  br label %55

55:                                               ; preds = %58, %54
  %56 = load ptr, ptr %6, align 8
  %57 = getelementptr inbounds i64, ptr %56, i32 -1
  store ptr %57, ptr %6, align 8
  br label %58

58:                                               ; preds = %55
  %59 = load ptr, ptr %7, align 8, !nonnull !5
  %60 = load ptr, ptr %6, align 8
  %61 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %59, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %60) #15
  br i1 %61, label %55, label %62, !llvm.loop !30

62:                                               ; preds = %58
  br label %63

63:                                               ; preds = %62, %50
  %64 = load ptr, ptr %5, align 8
  %65 = load ptr, ptr %6, align 8
  %66 = icmp uge ptr %64, %65
  %67 = zext i1 %66 to i8
  store i8 %67, ptr %11, align 1
  %68 = load i8, ptr %11, align 1
  %69 = trunc i8 %68 to i1
  br i1 %69, label %73, label %70

70:                                               ; preds = %63
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  %71 = load ptr, ptr %5, align 8
  %72 = getelementptr inbounds nuw i64, ptr %71, i32 1
  store ptr %72, ptr %5, align 8
  br label %73

73:                                               ; preds = %70, %63
  %74 = load ptr, ptr %6, align 8
  %75 = getelementptr inbounds i64, ptr %74, i64 -1
  store ptr %75, ptr %12, align 8
  store i64 0, ptr %13, align 8
  store i64 0, ptr %14, align 8
  br label %76

76:                                               ; preds = %96, %73
  %77 = load ptr, ptr %12, align 8
  %78 = load ptr, ptr %5, align 8
  %79 = ptrtoint ptr %77 to i64
  %80 = ptrtoint ptr %78 to i64
  %81 = sub i64 %79, %80
  %82 = sdiv exact i64 %81, 8
  %83 = icmp sge i64 %82, 127
  br i1 %83, label %84, label %112

84:                                               ; preds = %76
  %85 = load i64, ptr %13, align 8
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %90

87:                                               ; preds = %84
  %88 = load ptr, ptr %5, align 8
  %89 = load ptr, ptr %7, align 8, !nonnull !5
  call void @_ZNSt3__122__populate_left_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm(ptr noundef %88, ptr noundef nonnull align 1 dereferenceable(1) %89, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %13)
  br label %90

90:                                               ; preds = %87, %84
  %91 = load i64, ptr %14, align 8
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %93, label %96

93:                                               ; preds = %90
  %94 = load ptr, ptr %12, align 8
  %95 = load ptr, ptr %7, align 8, !nonnull !5
  call void @_ZNSt3__123__populate_right_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm(ptr noundef %94, ptr noundef nonnull align 1 dereferenceable(1) %95, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %14)
  br label %96

96:                                               ; preds = %93, %90
  %97 = load ptr, ptr %5, align 8
  %98 = load ptr, ptr %12, align 8
  call void @_ZNSt3__117__swap_bitmap_posB9nie220108INS_15_RangeAlgPolicyEPmEEvT0_S3_RmS4_(ptr noundef %97, ptr noundef %98, ptr noundef nonnull align 8 dereferenceable(8) %13, ptr noundef nonnull align 8 dereferenceable(8) %14)
  %99 = load i64, ptr %13, align 8
  %100 = icmp eq i64 %99, 0
  %101 = zext i1 %100 to i64
  %102 = select i1 %100, i64 64, i64 0
  %103 = load ptr, ptr %5, align 8
  %104 = getelementptr inbounds i64, ptr %103, i64 %102
  store ptr %104, ptr %5, align 8
  %105 = load i64, ptr %14, align 8
  %106 = icmp eq i64 %105, 0
  %107 = zext i1 %106 to i64
  %108 = select i1 %106, i64 64, i64 0
  %109 = load ptr, ptr %12, align 8
  %110 = sub i64 0, %108
  %111 = getelementptr inbounds i64, ptr %109, i64 %110
  store ptr %111, ptr %12, align 8
  br label %76, !llvm.loop !31

112:                                              ; preds = %76
  %113 = load ptr, ptr %7, align 8, !nonnull !5
  call void @_ZNSt3__133__bitset_partition_partial_blocksB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmmEEvRT1_S7_T0_RT2_RmSB_(ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 8 dereferenceable(8) %12, ptr noundef nonnull align 1 dereferenceable(1) %113, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %13, ptr noundef nonnull align 8 dereferenceable(8) %14)
  call void @_ZNSt3__124__swap_bitmap_pos_withinB9nie220108INS_15_RangeAlgPolicyEPmEEvRT0_S4_RmS5_(ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 8 dereferenceable(8) %12, ptr noundef nonnull align 8 dereferenceable(8) %13, ptr noundef nonnull align 8 dereferenceable(8) %14)
  %114 = load ptr, ptr %5, align 8
  %115 = getelementptr inbounds i64, ptr %114, i64 -1
  store ptr %115, ptr %15, align 8
  %116 = load ptr, ptr %8, align 8
  %117 = load ptr, ptr %15, align 8
  %118 = icmp ne ptr %116, %117
  br i1 %118, label %119, label %123

119:                                              ; preds = %112
  %120 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %15) #15
  %121 = load i64, ptr %120, align 8
  %122 = load ptr, ptr %8, align 8
  store i64 %121, ptr %122, align 8
  br label %123

123:                                              ; preds = %119, %112
  %124 = load i64, ptr %10, align 8
  %125 = load ptr, ptr %15, align 8
  store i64 %124, ptr %125, align 8
  %126 = call [2 x i64] @_ZNSt3__19make_pairB9nie220108IRPmRbEENS_4pairINS_18__unwrap_referenceIu7__decayIT_EE4typeENS5_Iu7__decayIT0_EE4typeEEEOS6_OSA_(ptr noundef nonnull align 8 dereferenceable(8) %15, ptr noundef nonnull align 1 dereferenceable(1) %11)
  store [2 x i64] %126, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %16, i64 9, i1 false)
  %127 = load [2 x i64], ptr %4, align 8
  ret [2 x i64] %127
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__132__partition_with_equals_on_rightB9nie220108INS_15_RangeAlgPolicyEPmRNS_7greaterIvEEEENS_4pairIT0_bEES7_S7_T1_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca %"struct.std::__1::pair", align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  %12 = alloca ptr, align 8
  %13 = alloca [2 x i64], align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %14 = load ptr, ptr %5, align 8
  store ptr %14, ptr %8, align 8
  %15 = load ptr, ptr %6, align 8
  store ptr %15, ptr %9, align 8
  %16 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  %17 = load i64, ptr %16, align 8
  store i64 %17, ptr %10, align 8
  br label %18

18:                                               ; preds = %21, %3
  %19 = load ptr, ptr %5, align 8
  %20 = getelementptr inbounds nuw i64, ptr %19, i32 1
  store ptr %20, ptr %5, align 8
  br label %21

21:                                               ; preds = %18
  %22 = load ptr, ptr %7, align 8, !nonnull !5
  %23 = load ptr, ptr %5, align 8
  %24 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %22, ptr noundef nonnull align 8 dereferenceable(8) %23, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  br i1 %24, label %18, label %25, !llvm.loop !32

25:                                               ; preds = %21
  %26 = load ptr, ptr %8, align 8
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds i64, ptr %27, i64 -1
  %29 = icmp eq ptr %26, %28
  br i1 %29, label %30, label %45

30:                                               ; preds = %25
  br label %31

31:                                               ; preds = %43, %30
  %32 = load ptr, ptr %5, align 8
  %33 = load ptr, ptr %6, align 8
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %35, label %41

35:                                               ; preds = %31
  %36 = load ptr, ptr %7, align 8, !nonnull !5
  %37 = load ptr, ptr %6, align 8
  %38 = getelementptr inbounds i64, ptr %37, i32 -1
  store ptr %38, ptr %6, align 8
  %39 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %36, ptr noundef nonnull align 8 dereferenceable(8) %38, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %40 = xor i1 %39, true
  br label %41

41:                                               ; preds = %35, %31
  %42 = phi i1 [ false, %31 ], [ %40, %35 ]
  br i1 %42, label %43, label %44

43:                                               ; preds = %41
  br label %31, !llvm.loop !33

44:                                               ; preds = %41
  br label %55

45:                                               ; preds = %25
  br label %46

46:                                               ; preds = %49, %45
  %47 = load ptr, ptr %6, align 8
  %48 = getelementptr inbounds i64, ptr %47, i32 -1
  store ptr %48, ptr %6, align 8
  br label %49

49:                                               ; preds = %46
  %50 = load ptr, ptr %7, align 8, !nonnull !5
  %51 = load ptr, ptr %6, align 8
  %52 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %50, ptr noundef nonnull align 8 dereferenceable(8) %51, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %53 = xor i1 %52, true
  br i1 %53, label %46, label %54, !llvm.loop !34

54:                                               ; preds = %49
  br label %55

55:                                               ; preds = %54, %44
  %56 = load ptr, ptr %5, align 8
  %57 = load ptr, ptr %6, align 8
  %58 = icmp uge ptr %56, %57
  %59 = zext i1 %58 to i8
  store i8 %59, ptr %11, align 1
  br label %60

60:                                               ; preds = %81, %55
  %61 = load ptr, ptr %5, align 8
  %62 = load ptr, ptr %6, align 8
  %63 = icmp ult ptr %61, %62
  br i1 %63, label %64, label %82

64:                                               ; preds = %60
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  br label %65

65:                                               ; preds = %68, %64
  %66 = load ptr, ptr %5, align 8
  %67 = getelementptr inbounds nuw i64, ptr %66, i32 1
  store ptr %67, ptr %5, align 8
  br label %68

68:                                               ; preds = %65
  %69 = load ptr, ptr %7, align 8, !nonnull !5
  %70 = load ptr, ptr %5, align 8
  %71 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %69, ptr noundef nonnull align 8 dereferenceable(8) %70, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  br i1 %71, label %65, label %72, !llvm.loop !35

72:                                               ; preds = %68
  br label %73

73:                                               ; preds = %76, %72
  %74 = load ptr, ptr %6, align 8
  %75 = getelementptr inbounds i64, ptr %74, i32 -1
  store ptr %75, ptr %6, align 8
  br label %76

76:                                               ; preds = %73
  %77 = load ptr, ptr %7, align 8, !nonnull !5
  %78 = load ptr, ptr %6, align 8
  %79 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %77, ptr noundef nonnull align 8 dereferenceable(8) %78, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %80 = xor i1 %79, true
  br i1 %80, label %73, label %81, !llvm.loop !36

81:                                               ; preds = %76
  br label %60, !llvm.loop !37

82:                                               ; preds = %60
  %83 = load ptr, ptr %5, align 8
  %84 = getelementptr inbounds i64, ptr %83, i64 -1
  store ptr %84, ptr %12, align 8
  %85 = load ptr, ptr %8, align 8
  %86 = load ptr, ptr %12, align 8
  %87 = icmp ne ptr %85, %86
  br i1 %87, label %88, label %92

88:                                               ; preds = %82
  %89 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %12) #15
  %90 = load i64, ptr %89, align 8
  %91 = load ptr, ptr %8, align 8
  store i64 %90, ptr %91, align 8
  br label %92

92:                                               ; preds = %88, %82
  %93 = load i64, ptr %10, align 8
  %94 = load ptr, ptr %12, align 8
  store i64 %93, ptr %94, align 8
  %95 = call [2 x i64] @_ZNSt3__19make_pairB9nie220108IRPmRbEENS_4pairINS_18__unwrap_referenceIu7__decayIT_EE4typeENS5_Iu7__decayIT0_EE4typeEEEOS6_OSA_(ptr noundef nonnull align 8 dereferenceable(8) %12, ptr noundef nonnull align 1 dereferenceable(1) %11)
  store [2 x i64] %95, ptr %13, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %13, i64 9, i1 false)
  %96 = load [2 x i64], ptr %4, align 8
  ret [2 x i64] %96
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__127__insertion_sort_incompleteB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEbT1_S6_T0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca i1, align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 8
  %12 = alloca i64, align 8
  %13 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = load ptr, ptr %5, align 8
  %16 = ptrtoint ptr %14 to i64
  %17 = ptrtoint ptr %15 to i64
  %18 = sub i64 %16, %17
  %19 = sdiv exact i64 %18, 8
  switch i64 %19, label %57 [
    i64 0, label %20
    i64 1, label %20
    i64 2, label %21
    i64 3, label %29
    i64 4, label %37
    i64 5, label %46
  ]

20:                                               ; preds = %3, %3
  store i1 true, ptr %4, align 1
  br label %116

21:                                               ; preds = %3
  %22 = load ptr, ptr %7, align 8, !nonnull !5
  %23 = load ptr, ptr %6, align 8
  %24 = getelementptr inbounds i64, ptr %23, i32 -1
  store ptr %24, ptr %6, align 8
  %25 = load ptr, ptr %5, align 8
  %26 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %22, ptr noundef nonnull align 8 dereferenceable(8) %24, ptr noundef nonnull align 8 dereferenceable(8) %25) #15
  br i1 %26, label %27, label %28

27:                                               ; preds = %21
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  br label %28

28:                                               ; preds = %27, %21
  store i1 true, ptr %4, align 1
  br label %116

29:                                               ; preds = %3
  %30 = load ptr, ptr %5, align 8
  %31 = load ptr, ptr %5, align 8
  %32 = getelementptr inbounds i64, ptr %31, i64 1
  %33 = load ptr, ptr %6, align 8
  %34 = getelementptr inbounds i64, ptr %33, i32 -1
  store ptr %34, ptr %6, align 8
  %35 = load ptr, ptr %7, align 8, !nonnull !5
  %36 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %30, ptr noundef %32, ptr noundef %34, ptr noundef nonnull align 1 dereferenceable(1) %35)
  store i1 true, ptr %4, align 1
  br label %116

37:                                               ; preds = %3
  %38 = load ptr, ptr %5, align 8
  %39 = load ptr, ptr %5, align 8
  %40 = getelementptr inbounds i64, ptr %39, i64 1
  %41 = load ptr, ptr %5, align 8
  %42 = getelementptr inbounds i64, ptr %41, i64 2
  %43 = load ptr, ptr %6, align 8
  %44 = getelementptr inbounds i64, ptr %43, i32 -1
  store ptr %44, ptr %6, align 8
  %45 = load ptr, ptr %7, align 8, !nonnull !5
  call void @_ZNSt3__17__sort4B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S7_(ptr noundef %38, ptr noundef %40, ptr noundef %42, ptr noundef %44, ptr noundef nonnull align 1 dereferenceable(1) %45)
  store i1 true, ptr %4, align 1
  br label %116

46:                                               ; preds = %3
  %47 = load ptr, ptr %5, align 8
  %48 = load ptr, ptr %5, align 8
  %49 = getelementptr inbounds i64, ptr %48, i64 1
  %50 = load ptr, ptr %5, align 8
  %51 = getelementptr inbounds i64, ptr %50, i64 2
  %52 = load ptr, ptr %5, align 8
  %53 = getelementptr inbounds i64, ptr %52, i64 3
  %54 = load ptr, ptr %6, align 8
  %55 = getelementptr inbounds i64, ptr %54, i32 -1
  store ptr %55, ptr %6, align 8
  %56 = load ptr, ptr %7, align 8, !nonnull !5
  call void @_ZNSt3__17__sort5B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEvS8_S8_S8_S8_S8_S7_(ptr noundef %47, ptr noundef %49, ptr noundef %51, ptr noundef %53, ptr noundef %55, ptr noundef nonnull align 1 dereferenceable(1) %56)
  store i1 true, ptr %4, align 1
  br label %116

57:                                               ; preds = %3
  %58 = load ptr, ptr %5, align 8
  %59 = getelementptr inbounds i64, ptr %58, i64 2
  store ptr %59, ptr %8, align 8
  %60 = load ptr, ptr %5, align 8
  %61 = load ptr, ptr %5, align 8
  %62 = getelementptr inbounds i64, ptr %61, i64 1
  %63 = load ptr, ptr %8, align 8
  %64 = load ptr, ptr %7, align 8, !nonnull !5
  %65 = call noundef i1 @_ZNSt3__17__sort3B9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmTnNS_9enable_ifIX21__use_branchless_sortIT0_T1_EEiE4typeELi0EEEbS8_S8_S8_S7_(ptr noundef %60, ptr noundef %62, ptr noundef %63, ptr noundef nonnull align 1 dereferenceable(1) %64)
  store i32 8, ptr %9, align 4
  store i32 0, ptr %10, align 4
  %66 = load ptr, ptr %8, align 8
  %67 = getelementptr inbounds i64, ptr %66, i64 1
  store ptr %67, ptr %11, align 8
  br label %68

68:                                               ; preds = %112, %57
  %69 = load ptr, ptr %11, align 8
  %70 = load ptr, ptr %6, align 8
  %71 = icmp ne ptr %69, %70
  br i1 %71, label %72, label %115

72:                                               ; preds = %68
  %73 = load ptr, ptr %7, align 8, !nonnull !5
  %74 = load ptr, ptr %11, align 8
  %75 = load ptr, ptr %8, align 8
  %76 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %73, ptr noundef nonnull align 8 dereferenceable(8) %74, ptr noundef nonnull align 8 dereferenceable(8) %75) #15
  br i1 %76, label %77, label %110

77:                                               ; preds = %72
  %78 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  %79 = load i64, ptr %78, align 8
  store i64 %79, ptr %12, align 8
  %80 = load ptr, ptr %8, align 8
  store ptr %80, ptr %13, align 8
  %81 = load ptr, ptr %11, align 8
  store ptr %81, ptr %8, align 8
  br label %82

82:                                               ; preds = %96, %77
  %83 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %13) #15
  %84 = load i64, ptr %83, align 8
  %85 = load ptr, ptr %8, align 8
  store i64 %84, ptr %85, align 8
  %86 = load ptr, ptr %13, align 8
  store ptr %86, ptr %8, align 8
  br label %87

87:                                               ; preds = %82
  %88 = load ptr, ptr %8, align 8
  %89 = load ptr, ptr %5, align 8
  %90 = icmp ne ptr %88, %89
  br i1 %90, label %91, label %96

91:                                               ; preds = %87
  %92 = load ptr, ptr %7, align 8, !nonnull !5
  %93 = load ptr, ptr %13, align 8
  %94 = getelementptr inbounds i64, ptr %93, i32 -1
  store ptr %94, ptr %13, align 8
  %95 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %92, ptr noundef nonnull align 8 dereferenceable(8) %12, ptr noundef nonnull align 8 dereferenceable(8) %94) #15
  br label %96

96:                                               ; preds = %91, %87
  %97 = phi i1 [ false, %87 ], [ %95, %91 ]
  br i1 %97, label %82, label %98, !llvm.loop !38

98:                                               ; preds = %96
  %99 = load i64, ptr %12, align 8
  %100 = load ptr, ptr %8, align 8
  store i64 %99, ptr %100, align 8
  %101 = load i32, ptr %10, align 4
  %102 = add i32 %101, 1
  store i32 %102, ptr %10, align 4
  %103 = icmp eq i32 %102, 8
  br i1 %103, label %104, label %109

104:                                              ; preds = %98
  %105 = load ptr, ptr %11, align 8
  %106 = getelementptr inbounds nuw i64, ptr %105, i32 1
  store ptr %106, ptr %11, align 8
  %107 = load ptr, ptr %6, align 8
  %108 = icmp eq ptr %106, %107
  store i1 %108, ptr %4, align 1
  br label %116

109:                                              ; preds = %98
  br label %110

110:                                              ; preds = %109, %72
  %111 = load ptr, ptr %11, align 8
  store ptr %111, ptr %8, align 8
  br label %112

112:                                              ; preds = %110
  %113 = load ptr, ptr %11, align 8
  %114 = getelementptr inbounds nuw i64, ptr %113, i32 1
  store ptr %114, ptr %11, align 8
  br label %68, !llvm.loop !39

115:                                              ; preds = %68
  store i1 true, ptr %4, align 1
  br label %116

116:                                              ; preds = %115, %104, %46, %37, %29, %28, %20
  %117 = load i1, ptr %4, align 1
  ret i1 %117
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges6__swap4__fnclB9nie220108ITkNS1_14__exchangeableEmEEvRT_S5_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %10 = call noundef i64 @_ZNSt3__18exchangeB9nie220108ImmEET_RS1_OT0_(ptr noundef nonnull align 8 dereferenceable(8) %8, ptr noundef nonnull align 8 dereferenceable(8) %9) #15
  %11 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  store i64 %10, ptr %11, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__18exchangeB9nie220108ImmEET_RS1_OT0_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %7 = load i64, ptr %6, align 8
  store i64 %7, ptr %5, align 8
  %8 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %9 = load i64, ptr %8, align 8
  %10 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  store i64 %9, ptr %10, align 8
  %11 = load i64, ptr %5, align 8
  ret i64 %11
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__111__cond_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_T_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i8, align 1
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %9 = load ptr, ptr %6, align 8, !nonnull !5
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %9, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  %13 = zext i1 %12 to i8
  store i8 %13, ptr %7, align 1
  %14 = load i8, ptr %7, align 1
  %15 = trunc i8 %14 to i1
  br i1 %15, label %16, label %19

16:                                               ; preds = %3
  %17 = load ptr, ptr %4, align 8
  %18 = load i64, ptr %17, align 8
  br label %22

19:                                               ; preds = %3
  %20 = load ptr, ptr %5, align 8
  %21 = load i64, ptr %20, align 8
  br label %22

22:                                               ; preds = %19, %16
  %23 = phi i64 [ %18, %16 ], [ %21, %19 ]
  store i64 %23, ptr %8, align 8
  %24 = load i8, ptr %7, align 1
  %25 = trunc i8 %24 to i1
  br i1 %25, label %26, label %29

26:                                               ; preds = %22
  %27 = load ptr, ptr %5, align 8
  %28 = load i64, ptr %27, align 8
  br label %32

29:                                               ; preds = %22
  %30 = load ptr, ptr %4, align 8
  %31 = load i64, ptr %30, align 8
  br label %32

32:                                               ; preds = %29, %26
  %33 = phi i64 [ %28, %26 ], [ %31, %29 ]
  %34 = load ptr, ptr %5, align 8
  store i64 %33, ptr %34, align 8
  %35 = load i64, ptr %8, align 8
  %36 = load ptr, ptr %4, align 8
  store i64 %35, ptr %36, align 8
  %37 = load i8, ptr %7, align 1
  %38 = trunc i8 %37 to i1
  %39 = xor i1 %38, true
  ret i1 %39
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__123__partially_sorted_swapB9nie220108IRNS_7greaterIvEEPmEEbT0_S5_S5_T_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i8, align 1
  %10 = alloca i64, align 8
  %11 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %8, align 8, !nonnull !5
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %5, align 8
  %15 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr noundef nonnull align 8 dereferenceable(8) %13, ptr noundef nonnull align 8 dereferenceable(8) %14) #15
  %16 = zext i1 %15 to i8
  store i8 %16, ptr %9, align 1
  %17 = load i8, ptr %9, align 1
  %18 = trunc i8 %17 to i1
  br i1 %18, label %19, label %22

19:                                               ; preds = %4
  %20 = load ptr, ptr %7, align 8
  %21 = load i64, ptr %20, align 8
  br label %25

22:                                               ; preds = %4
  %23 = load ptr, ptr %5, align 8
  %24 = load i64, ptr %23, align 8
  br label %25

25:                                               ; preds = %22, %19
  %26 = phi i64 [ %21, %19 ], [ %24, %22 ]
  store i64 %26, ptr %10, align 8
  %27 = load i8, ptr %9, align 1
  %28 = trunc i8 %27 to i1
  br i1 %28, label %29, label %32

29:                                               ; preds = %25
  %30 = load ptr, ptr %5, align 8
  %31 = load i64, ptr %30, align 8
  br label %35

32:                                               ; preds = %25
  %33 = load ptr, ptr %7, align 8
  %34 = load i64, ptr %33, align 8
  br label %35

35:                                               ; preds = %32, %29
  %36 = phi i64 [ %31, %29 ], [ %34, %32 ]
  %37 = load ptr, ptr %7, align 8
  store i64 %36, ptr %37, align 8
  %38 = load ptr, ptr %8, align 8, !nonnull !5
  %39 = load ptr, ptr %6, align 8
  %40 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %38, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %39) #15
  %41 = zext i1 %40 to i8
  store i8 %41, ptr %11, align 1
  %42 = load i8, ptr %11, align 1
  %43 = trunc i8 %42 to i1
  br i1 %43, label %44, label %47

44:                                               ; preds = %35
  %45 = load ptr, ptr %5, align 8
  %46 = load i64, ptr %45, align 8
  br label %50

47:                                               ; preds = %35
  %48 = load ptr, ptr %6, align 8
  %49 = load i64, ptr %48, align 8
  br label %50

50:                                               ; preds = %47, %44
  %51 = phi i64 [ %46, %44 ], [ %49, %47 ]
  %52 = load ptr, ptr %5, align 8
  store i64 %51, ptr %52, align 8
  %53 = load i8, ptr %11, align 1
  %54 = trunc i8 %53 to i1
  br i1 %54, label %55, label %58

55:                                               ; preds = %50
  %56 = load ptr, ptr %6, align 8
  %57 = load i64, ptr %56, align 8
  br label %60

58:                                               ; preds = %50
  %59 = load i64, ptr %10, align 8
  br label %60

60:                                               ; preds = %58, %55
  %61 = phi i64 [ %57, %55 ], [ %59, %58 ]
  %62 = load ptr, ptr %6, align 8
  store i64 %61, ptr %62, align 8
  %63 = load i8, ptr %9, align 1
  %64 = trunc i8 %63 to i1
  br i1 %64, label %65, label %69

65:                                               ; preds = %60
  %66 = load i8, ptr %11, align 1
  %67 = trunc i8 %66 to i1
  %68 = xor i1 %67, true
  br label %69

69:                                               ; preds = %65, %60
  %70 = phi i1 [ true, %60 ], [ %68, %65 ]
  ret i1 %70
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %6, align 8
  ret ptr %7
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EES5_S5_T0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %6, align 8
  call void @_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EEvRS5_T0_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo7advanceE, ptr noundef nonnull align 8 dereferenceable(8) %5, ptr noundef %8)
  %9 = load ptr, ptr %5, align 8
  ret ptr %9
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__debug_randomize_rangeB9nie220108INS_15_RangeAlgPolicyEPmS2_EEvT0_T1_(ptr noundef %0, ptr noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__119__partial_sort_implB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmS5_EET1_S6_S6_T2_OT0_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  store ptr %0, ptr %6, align 8
  store ptr %1, ptr %7, align 8
  store ptr %2, ptr %8, align 8
  store ptr %3, ptr %9, align 8
  %12 = load ptr, ptr %6, align 8
  %13 = load ptr, ptr %7, align 8
  %14 = icmp eq ptr %12, %13
  br i1 %14, label %15, label %19

15:                                               ; preds = %4
  %16 = load ptr, ptr %7, align 8
  %17 = load ptr, ptr %8, align 8
  %18 = call noundef ptr @_ZNKSt3__16ranges6__nextclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EES5_S5_T0_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE4nextE, ptr noundef %16, ptr noundef %17)
  store ptr %18, ptr %5, align 8
  br label %52

19:                                               ; preds = %4
  %20 = load ptr, ptr %6, align 8
  %21 = load ptr, ptr %7, align 8
  %22 = load ptr, ptr %9, align 8, !nonnull !5
  call void @_ZNSt3__111__make_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_(ptr noundef %20, ptr noundef %21, ptr noundef nonnull align 1 dereferenceable(1) %22)
  %23 = load ptr, ptr %7, align 8
  %24 = load ptr, ptr %6, align 8
  %25 = ptrtoint ptr %23 to i64
  %26 = ptrtoint ptr %24 to i64
  %27 = sub i64 %25, %26
  %28 = sdiv exact i64 %27, 8
  store i64 %28, ptr %10, align 8
  %29 = load ptr, ptr %7, align 8
  store ptr %29, ptr %11, align 8
  br label %30

30:                                               ; preds = %44, %19
  %31 = load ptr, ptr %11, align 8
  %32 = load ptr, ptr %8, align 8
  %33 = icmp ne ptr %31, %32
  br i1 %33, label %34, label %47

34:                                               ; preds = %30
  %35 = load ptr, ptr %9, align 8, !nonnull !5
  %36 = load ptr, ptr %11, align 8
  %37 = load ptr, ptr %6, align 8
  %38 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %35, ptr noundef nonnull align 8 dereferenceable(8) %36, ptr noundef nonnull align 8 dereferenceable(8) %37) #15
  br i1 %38, label %39, label %43

39:                                               ; preds = %34
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %11, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  %40 = load ptr, ptr %6, align 8
  %41 = load ptr, ptr %9, align 8, !nonnull !5
  %42 = load i64, ptr %10, align 8
  call void @_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb0ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_(ptr noundef %40, ptr noundef nonnull align 1 dereferenceable(1) %41, i64 noundef %42, i64 noundef 0)
  br label %43

43:                                               ; preds = %39, %34
  br label %44

44:                                               ; preds = %43
  %45 = load ptr, ptr %11, align 8
  %46 = getelementptr inbounds nuw i64, ptr %45, i32 1
  store ptr %46, ptr %11, align 8
  br label %30, !llvm.loop !40

47:                                               ; preds = %30
  %48 = load ptr, ptr %6, align 8
  %49 = load ptr, ptr %7, align 8
  %50 = load ptr, ptr %9, align 8, !nonnull !5
  call void @_ZNSt3__111__sort_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_(ptr noundef %48, ptr noundef %49, ptr noundef nonnull align 1 dereferenceable(1) %50)
  %51 = load ptr, ptr %11, align 8
  store ptr %51, ptr %5, align 8
  br label %52

52:                                               ; preds = %47, %15
  %53 = load ptr, ptr %5, align 8
  ret ptr %53
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges9__advanceclB9nie220108ITkNS_24input_or_output_iteratorEPmTkNS_12sentinel_forIT_EES3_EEvRS5_T0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  store ptr %8, ptr %9, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__make_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca i8, align 1
  %10 = alloca i64, align 8
  %11 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %12 = load ptr, ptr %6, align 8, !nonnull !5
  store ptr %12, ptr %7, align 8
  %13 = load ptr, ptr %5, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = ptrtoint ptr %14 to i64
  %17 = sub i64 %15, %16
  %18 = sdiv exact i64 %17, 8
  store i64 %18, ptr %8, align 8
  store i8 1, ptr %9, align 1
  %19 = load i64, ptr %8, align 8
  %20 = and i64 %19, 1
  %21 = icmp ne i64 %20, 0
  br i1 %21, label %22, label %24

22:                                               ; preds = %3
  %23 = load i64, ptr %8, align 8
  br label %27

24:                                               ; preds = %3
  %25 = load i64, ptr %8, align 8
  %26 = sub nsw i64 %25, 1
  br label %27

27:                                               ; preds = %24, %22
  %28 = phi i64 [ %23, %22 ], [ %26, %24 ]
  store i64 %28, ptr %10, align 8
  %29 = load i64, ptr %8, align 8
  %30 = icmp sgt i64 %29, 1
  br i1 %30, label %31, label %51

31:                                               ; preds = %27
  %32 = load i64, ptr %10, align 8
  %33 = sub nsw i64 %32, 2
  %34 = sdiv i64 %33, 2
  store i64 %34, ptr %11, align 8
  br label %35

35:                                               ; preds = %43, %31
  %36 = load i64, ptr %11, align 8
  %37 = icmp sge i64 %36, 0
  br i1 %37, label %38, label %46

38:                                               ; preds = %35
  %39 = load ptr, ptr %4, align 8
  %40 = load ptr, ptr %7, align 8, !nonnull !5
  %41 = load i64, ptr %10, align 8
  %42 = load i64, ptr %11, align 8
  call void @_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb1ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_(ptr noundef %39, ptr noundef nonnull align 1 dereferenceable(1) %40, i64 noundef %41, i64 noundef %42)
  br label %43

43:                                               ; preds = %38
  %44 = load i64, ptr %11, align 8
  %45 = add nsw i64 %44, -1
  store i64 %45, ptr %11, align 8
  br label %35, !llvm.loop !41

46:                                               ; preds = %35
  %47 = load ptr, ptr %4, align 8
  %48 = load ptr, ptr %5, align 8
  %49 = load ptr, ptr %6, align 8, !nonnull !5
  %50 = load i64, ptr %8, align 8
  call void @_ZNSt3__19__sift_upB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE(ptr noundef %47, ptr noundef %48, ptr noundef nonnull align 1 dereferenceable(1) %49, i64 noundef %50)
  br label %51

51:                                               ; preds = %46, %27
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb0ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_(ptr noundef %0, ptr noundef nonnull align 1 dereferenceable(1) %1, i64 noundef %2, i64 noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %13 = load i64, ptr %8, align 8
  store i64 %13, ptr %9, align 8
  %14 = load i64, ptr %7, align 8
  %15 = icmp slt i64 %14, 2
  br i1 %15, label %22, label %16

16:                                               ; preds = %4
  %17 = load i64, ptr %7, align 8
  %18 = sub nsw i64 %17, 2
  %19 = sdiv i64 %18, 2
  %20 = load i64, ptr %9, align 8
  %21 = icmp slt i64 %19, %20
  br i1 %21, label %22, label %23

22:                                               ; preds = %16, %4
  br label %110

23:                                               ; preds = %16
  %24 = load i64, ptr %9, align 8
  %25 = mul nsw i64 2, %24
  %26 = add nsw i64 %25, 1
  store i64 %26, ptr %9, align 8
  %27 = load i64, ptr %9, align 8
  %28 = add nsw i64 %27, 1
  %29 = load i64, ptr %7, align 8
  %30 = icmp slt i64 %28, %29
  br i1 %30, label %31, label %44

31:                                               ; preds = %23
  %32 = load ptr, ptr %6, align 8, !nonnull !5
  %33 = load ptr, ptr %5, align 8
  %34 = load i64, ptr %9, align 8
  %35 = getelementptr inbounds i64, ptr %33, i64 %34
  %36 = load ptr, ptr %5, align 8
  %37 = load i64, ptr %9, align 8
  %38 = add nsw i64 %37, 1
  %39 = getelementptr inbounds i64, ptr %36, i64 %38
  %40 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %32, ptr noundef nonnull align 8 dereferenceable(8) %35, ptr noundef nonnull align 8 dereferenceable(8) %39) #15
  br i1 %40, label %41, label %44

41:                                               ; preds = %31
  %42 = load i64, ptr %9, align 8
  %43 = add nsw i64 %42, 1
  store i64 %43, ptr %9, align 8
  br label %44

44:                                               ; preds = %41, %31, %23
  %45 = load ptr, ptr %6, align 8, !nonnull !5
  %46 = load ptr, ptr %5, align 8
  %47 = load i64, ptr %9, align 8
  %48 = getelementptr inbounds i64, ptr %46, i64 %47
  %49 = load ptr, ptr %5, align 8
  %50 = load i64, ptr %8, align 8
  %51 = getelementptr inbounds i64, ptr %49, i64 %50
  %52 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %45, ptr noundef nonnull align 8 dereferenceable(8) %48, ptr noundef nonnull align 8 dereferenceable(8) %51) #15
  br i1 %52, label %53, label %54

53:                                               ; preds = %44
  br label %110

54:                                               ; preds = %44
  %55 = load ptr, ptr %5, align 8
  %56 = load i64, ptr %8, align 8
  %57 = getelementptr inbounds i64, ptr %55, i64 %56
  store ptr %57, ptr %11, align 8
  %58 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  %59 = load i64, ptr %58, align 8
  store i64 %59, ptr %10, align 8
  br label %60

60:                                               ; preds = %98, %54
  %61 = load ptr, ptr %5, align 8
  %62 = load i64, ptr %9, align 8
  %63 = getelementptr inbounds i64, ptr %61, i64 %62
  store ptr %63, ptr %12, align 8
  %64 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %12) #15
  %65 = load i64, ptr %64, align 8
  %66 = load ptr, ptr %5, align 8
  %67 = load i64, ptr %8, align 8
  %68 = getelementptr inbounds i64, ptr %66, i64 %67
  store i64 %65, ptr %68, align 8
  %69 = load i64, ptr %9, align 8
  store i64 %69, ptr %8, align 8
  %70 = load i64, ptr %7, align 8
  %71 = sub nsw i64 %70, 2
  %72 = sdiv i64 %71, 2
  %73 = load i64, ptr %9, align 8
  %74 = icmp slt i64 %72, %73
  br i1 %74, label %75, label %76

75:                                               ; preds = %60
  br label %105

76:                                               ; preds = %60
  %77 = load i64, ptr %9, align 8
  %78 = mul nsw i64 2, %77
  %79 = add nsw i64 %78, 1
  store i64 %79, ptr %9, align 8
  %80 = load i64, ptr %9, align 8
  %81 = add nsw i64 %80, 1
  %82 = load i64, ptr %7, align 8
  %83 = icmp slt i64 %81, %82
  br i1 %83, label %84, label %97

84:                                               ; preds = %76
  %85 = load ptr, ptr %6, align 8, !nonnull !5
  %86 = load ptr, ptr %5, align 8
  %87 = load i64, ptr %9, align 8
  %88 = getelementptr inbounds i64, ptr %86, i64 %87
  %89 = load ptr, ptr %5, align 8
  %90 = load i64, ptr %9, align 8
  %91 = add nsw i64 %90, 1
  %92 = getelementptr inbounds i64, ptr %89, i64 %91
  %93 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %85, ptr noundef nonnull align 8 dereferenceable(8) %88, ptr noundef nonnull align 8 dereferenceable(8) %92) #15
  br i1 %93, label %94, label %97

94:                                               ; preds = %84
  %95 = load i64, ptr %9, align 8
  %96 = add nsw i64 %95, 1
  store i64 %96, ptr %9, align 8
  br label %97

97:                                               ; preds = %94, %84, %76
  br label %98

98:                                               ; preds = %97
  %99 = load ptr, ptr %6, align 8, !nonnull !5
  %100 = load ptr, ptr %5, align 8
  %101 = load i64, ptr %9, align 8
  %102 = getelementptr inbounds i64, ptr %100, i64 %101
  %103 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %99, ptr noundef nonnull align 8 dereferenceable(8) %102, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %104 = xor i1 %103, true
  br i1 %104, label %60, label %105, !llvm.loop !42

105:                                              ; preds = %98, %75
  %106 = load i64, ptr %10, align 8
  %107 = load ptr, ptr %5, align 8
  %108 = load i64, ptr %8, align 8
  %109 = getelementptr inbounds i64, ptr %107, i64 %108
  store i64 %106, ptr %109, align 8
  br label %110

110:                                              ; preds = %105, %53, %22
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__sort_heapB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %10 = load ptr, ptr %5, align 8
  store ptr %10, ptr %7, align 8
  %11 = load ptr, ptr %6, align 8, !nonnull !5
  store ptr %11, ptr %8, align 8
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = ptrtoint ptr %12 to i64
  %15 = ptrtoint ptr %13 to i64
  %16 = sub i64 %14, %15
  %17 = sdiv exact i64 %16, 8
  store i64 %17, ptr %9, align 8
  br label %18

18:                                               ; preds = %26, %3
  %19 = load i64, ptr %9, align 8
  %20 = icmp sgt i64 %19, 1
  br i1 %20, label %21, label %31

21:                                               ; preds = %18
  %22 = load ptr, ptr %4, align 8
  %23 = load ptr, ptr %5, align 8
  %24 = load ptr, ptr %8, align 8, !nonnull !5
  %25 = load i64, ptr %9, align 8
  call void @_ZNSt3__110__pop_heapB9nie220108INS_15_RangeAlgPolicyENS_7greaterIvEEPmEEvT1_S5_RT0_NS_15iterator_traitsIS5_E15difference_typeE(ptr noundef %22, ptr noundef %23, ptr noundef nonnull align 1 dereferenceable(1) %24, i64 noundef %25)
  br label %26

26:                                               ; preds = %21
  %27 = load ptr, ptr %5, align 8
  %28 = getelementptr inbounds i64, ptr %27, i32 -1
  store ptr %28, ptr %5, align 8
  %29 = load i64, ptr %9, align 8
  %30 = add nsw i64 %29, -1
  store i64 %30, ptr %9, align 8
  br label %18, !llvm.loop !43

31:                                               ; preds = %18
  %32 = load ptr, ptr %4, align 8
  %33 = load ptr, ptr %7, align 8
  %34 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__135__check_strict_weak_ordering_sortedB9nie220108IPmNS_7greaterIvEEEEvT_S4_RT0_(ptr noundef %32, ptr noundef %33, ptr noundef nonnull align 1 dereferenceable(1) %34)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__sift_downB9nie220108INS_15_RangeAlgPolicyELb1ERNS_7greaterIvEEPmEEvT2_OT1_NS_15iterator_traitsIS6_E15difference_typeESB_(ptr noundef %0, ptr noundef nonnull align 1 dereferenceable(1) %1, i64 noundef %2, i64 noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %13 = load i64, ptr %8, align 8
  store i64 %13, ptr %9, align 8
  %14 = load i64, ptr %7, align 8
  %15 = icmp slt i64 %14, 2
  br i1 %15, label %22, label %16

16:                                               ; preds = %4
  %17 = load i64, ptr %7, align 8
  %18 = sub nsw i64 %17, 2
  %19 = sdiv i64 %18, 2
  %20 = load i64, ptr %9, align 8
  %21 = icmp slt i64 %19, %20
  br i1 %21, label %22, label %23

22:                                               ; preds = %16, %4
  br label %98

23:                                               ; preds = %16
  %24 = load i64, ptr %9, align 8
  %25 = mul nsw i64 2, %24
  %26 = add nsw i64 %25, 1
  store i64 %26, ptr %9, align 8
  %27 = load ptr, ptr %6, align 8, !nonnull !5
  %28 = load ptr, ptr %5, align 8
  %29 = load i64, ptr %9, align 8
  %30 = getelementptr inbounds i64, ptr %28, i64 %29
  %31 = load ptr, ptr %5, align 8
  %32 = load i64, ptr %9, align 8
  %33 = add nsw i64 %32, 1
  %34 = getelementptr inbounds i64, ptr %31, i64 %33
  %35 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %27, ptr noundef nonnull align 8 dereferenceable(8) %30, ptr noundef nonnull align 8 dereferenceable(8) %34) #15
  %36 = zext i1 %35 to i64
  %37 = load i64, ptr %9, align 8
  %38 = add nsw i64 %37, %36
  store i64 %38, ptr %9, align 8
  %39 = load ptr, ptr %6, align 8, !nonnull !5
  %40 = load ptr, ptr %5, align 8
  %41 = load i64, ptr %9, align 8
  %42 = getelementptr inbounds i64, ptr %40, i64 %41
  %43 = load ptr, ptr %5, align 8
  %44 = load i64, ptr %8, align 8
  %45 = getelementptr inbounds i64, ptr %43, i64 %44
  %46 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %39, ptr noundef nonnull align 8 dereferenceable(8) %42, ptr noundef nonnull align 8 dereferenceable(8) %45) #15
  br i1 %46, label %47, label %48

47:                                               ; preds = %23
  br label %98

48:                                               ; preds = %23
  %49 = load ptr, ptr %5, align 8
  %50 = load i64, ptr %8, align 8
  %51 = getelementptr inbounds i64, ptr %49, i64 %50
  store ptr %51, ptr %11, align 8
  %52 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  %53 = load i64, ptr %52, align 8
  store i64 %53, ptr %10, align 8
  br label %54

54:                                               ; preds = %86, %48
  %55 = load ptr, ptr %5, align 8
  %56 = load i64, ptr %9, align 8
  %57 = getelementptr inbounds i64, ptr %55, i64 %56
  store ptr %57, ptr %12, align 8
  %58 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %12) #15
  %59 = load i64, ptr %58, align 8
  %60 = load ptr, ptr %5, align 8
  %61 = load i64, ptr %8, align 8
  %62 = getelementptr inbounds i64, ptr %60, i64 %61
  store i64 %59, ptr %62, align 8
  %63 = load i64, ptr %9, align 8
  store i64 %63, ptr %8, align 8
  %64 = load i64, ptr %7, align 8
  %65 = sub nsw i64 %64, 2
  %66 = sdiv i64 %65, 2
  %67 = load i64, ptr %9, align 8
  %68 = icmp slt i64 %66, %67
  br i1 %68, label %69, label %70

69:                                               ; preds = %54
  br label %93

70:                                               ; preds = %54
  %71 = load i64, ptr %9, align 8
  %72 = mul nsw i64 2, %71
  %73 = add nsw i64 %72, 1
  store i64 %73, ptr %9, align 8
  %74 = load ptr, ptr %6, align 8, !nonnull !5
  %75 = load ptr, ptr %5, align 8
  %76 = load i64, ptr %9, align 8
  %77 = getelementptr inbounds i64, ptr %75, i64 %76
  %78 = load ptr, ptr %5, align 8
  %79 = load i64, ptr %9, align 8
  %80 = add nsw i64 %79, 1
  %81 = getelementptr inbounds i64, ptr %78, i64 %80
  %82 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %74, ptr noundef nonnull align 8 dereferenceable(8) %77, ptr noundef nonnull align 8 dereferenceable(8) %81) #15
  %83 = zext i1 %82 to i64
  %84 = load i64, ptr %9, align 8
  %85 = add nsw i64 %84, %83
  store i64 %85, ptr %9, align 8
  br label %86

86:                                               ; preds = %70
  %87 = load ptr, ptr %6, align 8, !nonnull !5
  %88 = load ptr, ptr %5, align 8
  %89 = load i64, ptr %9, align 8
  %90 = getelementptr inbounds i64, ptr %88, i64 %89
  %91 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %87, ptr noundef nonnull align 8 dereferenceable(8) %90, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  %92 = xor i1 %91, true
  br i1 %92, label %54, label %93, !llvm.loop !44

93:                                               ; preds = %86, %69
  %94 = load i64, ptr %10, align 8
  %95 = load ptr, ptr %5, align 8
  %96 = load i64, ptr %8, align 8
  %97 = getelementptr inbounds i64, ptr %95, i64 %96
  store i64 %94, ptr %97, align 8
  br label %98

98:                                               ; preds = %93, %47, %22
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19__sift_upB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2, i64 noundef %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %11 = load i64, ptr %8, align 8
  %12 = icmp sgt i64 %11, 1
  br i1 %12, label %13, label %51

13:                                               ; preds = %4
  %14 = load i64, ptr %8, align 8
  %15 = sub nsw i64 %14, 2
  %16 = sdiv i64 %15, 2
  store i64 %16, ptr %8, align 8
  %17 = load ptr, ptr %5, align 8
  %18 = load i64, ptr %8, align 8
  %19 = getelementptr inbounds i64, ptr %17, i64 %18
  store ptr %19, ptr %9, align 8
  %20 = load ptr, ptr %7, align 8, !nonnull !5
  %21 = load ptr, ptr %9, align 8
  %22 = load ptr, ptr %6, align 8
  %23 = getelementptr inbounds i64, ptr %22, i32 -1
  store ptr %23, ptr %6, align 8
  %24 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %20, ptr noundef nonnull align 8 dereferenceable(8) %21, ptr noundef nonnull align 8 dereferenceable(8) %23) #15
  br i1 %24, label %25, label %50

25:                                               ; preds = %13
  %26 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  %27 = load i64, ptr %26, align 8
  store i64 %27, ptr %10, align 8
  br label %28

28:                                               ; preds = %43, %25
  %29 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %9) #15
  %30 = load i64, ptr %29, align 8
  %31 = load ptr, ptr %6, align 8
  store i64 %30, ptr %31, align 8
  %32 = load ptr, ptr %9, align 8
  store ptr %32, ptr %6, align 8
  %33 = load i64, ptr %8, align 8
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %35, label %36

35:                                               ; preds = %28
  br label %47

36:                                               ; preds = %28
  %37 = load i64, ptr %8, align 8
  %38 = sub nsw i64 %37, 1
  %39 = sdiv i64 %38, 2
  store i64 %39, ptr %8, align 8
  %40 = load ptr, ptr %5, align 8
  %41 = load i64, ptr %8, align 8
  %42 = getelementptr inbounds i64, ptr %40, i64 %41
  store ptr %42, ptr %9, align 8
  br label %43

43:                                               ; preds = %36
  %44 = load ptr, ptr %7, align 8, !nonnull !5
  %45 = load ptr, ptr %9, align 8
  %46 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %44, ptr noundef nonnull align 8 dereferenceable(8) %45, ptr noundef nonnull align 8 dereferenceable(8) %10) #15
  br i1 %46, label %28, label %47, !llvm.loop !45

47:                                               ; preds = %43, %35
  %48 = load i64, ptr %10, align 8
  %49 = load ptr, ptr %6, align 8
  store i64 %48, ptr %49, align 8
  br label %50

50:                                               ; preds = %47, %13
  br label %51

51:                                               ; preds = %50, %4
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS5_Efp_EEEOS5_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %6, align 8
  ret ptr %7
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__110__pop_heapB9nie220108INS_15_RangeAlgPolicyENS_7greaterIvEEPmEEvT1_S5_RT0_NS_15iterator_traitsIS5_E15difference_typeE(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 1 dereferenceable(1) %2, i64 noundef %3) #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i64, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store i64 %3, ptr %8, align 8
  %12 = load ptr, ptr %7, align 8, !nonnull !5
  store ptr %12, ptr %9, align 8
  %13 = load i64, ptr %8, align 8
  %14 = icmp sgt i64 %13, 1
  br i1 %14, label %15, label %48

15:                                               ; preds = %4
  %16 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  %17 = load i64, ptr %16, align 8
  store i64 %17, ptr %10, align 8
  %18 = load ptr, ptr %5, align 8
  %19 = load ptr, ptr %9, align 8, !nonnull !5
  %20 = load i64, ptr %8, align 8
  %21 = call noundef ptr @_ZNSt3__117__floyd_sift_downB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEET1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE(ptr noundef %18, ptr noundef nonnull align 1 dereferenceable(1) %19, i64 noundef %20)
  store ptr %21, ptr %11, align 8
  %22 = load ptr, ptr %6, align 8
  %23 = getelementptr inbounds i64, ptr %22, i32 -1
  store ptr %23, ptr %6, align 8
  %24 = load ptr, ptr %11, align 8
  %25 = load ptr, ptr %6, align 8
  %26 = icmp eq ptr %24, %25
  br i1 %26, label %27, label %30

27:                                               ; preds = %15
  %28 = load i64, ptr %10, align 8
  %29 = load ptr, ptr %11, align 8
  store i64 %28, ptr %29, align 8
  br label %47

30:                                               ; preds = %15
  %31 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %6) #15
  %32 = load i64, ptr %31, align 8
  %33 = load ptr, ptr %11, align 8
  store i64 %32, ptr %33, align 8
  %34 = load ptr, ptr %11, align 8
  %35 = getelementptr inbounds nuw i64, ptr %34, i32 1
  store ptr %35, ptr %11, align 8
  %36 = load i64, ptr %10, align 8
  %37 = load ptr, ptr %6, align 8
  store i64 %36, ptr %37, align 8
  %38 = load ptr, ptr %5, align 8
  %39 = load ptr, ptr %11, align 8
  %40 = load ptr, ptr %9, align 8, !nonnull !5
  %41 = load ptr, ptr %11, align 8
  %42 = load ptr, ptr %5, align 8
  %43 = ptrtoint ptr %41 to i64
  %44 = ptrtoint ptr %42 to i64
  %45 = sub i64 %43, %44
  %46 = sdiv exact i64 %45, 8
  call void @_ZNSt3__19__sift_upB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEEvT1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE(ptr noundef %38, ptr noundef %39, ptr noundef nonnull align 1 dereferenceable(1) %40, i64 noundef %46)
  br label %47

47:                                               ; preds = %30, %27
  br label %48

48:                                               ; preds = %47, %4
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__117__floyd_sift_downB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmEET1_S6_OT0_NS_15iterator_traitsIS6_E15difference_typeE(ptr noundef %0, ptr noundef nonnull align 1 dereferenceable(1) %1, i64 noundef %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %10 = load ptr, ptr %4, align 8
  store ptr %10, ptr %7, align 8
  %11 = load ptr, ptr %4, align 8
  store ptr %11, ptr %8, align 8
  store i64 0, ptr %9, align 8
  br label %12

12:                                               ; preds = %3, %47
  %13 = load i64, ptr %9, align 8
  %14 = add nsw i64 %13, 1
  %15 = load ptr, ptr %8, align 8
  %16 = getelementptr inbounds i64, ptr %15, i64 %14
  store ptr %16, ptr %8, align 8
  %17 = load i64, ptr %9, align 8
  %18 = mul nsw i64 2, %17
  %19 = add nsw i64 %18, 1
  store i64 %19, ptr %9, align 8
  %20 = load i64, ptr %9, align 8
  %21 = add nsw i64 %20, 1
  %22 = load i64, ptr %6, align 8
  %23 = icmp slt i64 %21, %22
  br i1 %23, label %24, label %35

24:                                               ; preds = %12
  %25 = load ptr, ptr %5, align 8, !nonnull !5
  %26 = load ptr, ptr %8, align 8
  %27 = load ptr, ptr %8, align 8
  %28 = getelementptr inbounds i64, ptr %27, i64 1
  %29 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %25, ptr noundef nonnull align 8 dereferenceable(8) %26, ptr noundef nonnull align 8 dereferenceable(8) %28) #15
  br i1 %29, label %30, label %35

30:                                               ; preds = %24
  %31 = load ptr, ptr %8, align 8
  %32 = getelementptr inbounds nuw i64, ptr %31, i32 1
  store ptr %32, ptr %8, align 8
  %33 = load i64, ptr %9, align 8
  %34 = add nsw i64 %33, 1
  store i64 %34, ptr %9, align 8
  br label %35

35:                                               ; preds = %30, %24, %12
  %36 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNKSt3__16ranges11__iter_move4__fnclB9nie220108IRPmQ12__move_derefIT_EEEDTclsr3stdE4movedeclsr3stdE7forwardIS6_Efp_EEEOS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE11__iter_moveE, ptr noundef nonnull align 8 dereferenceable(8) %8) #15
  %37 = load i64, ptr %36, align 8
  %38 = load ptr, ptr %7, align 8
  store i64 %37, ptr %38, align 8
  %39 = load ptr, ptr %8, align 8
  store ptr %39, ptr %7, align 8
  %40 = load i64, ptr %9, align 8
  %41 = load i64, ptr %6, align 8
  %42 = sub nsw i64 %41, 2
  %43 = sdiv i64 %42, 2
  %44 = icmp sgt i64 %40, %43
  br i1 %44, label %45, label %47

45:                                               ; preds = %35
  %46 = load ptr, ptr %7, align 8
  ret ptr %46

47:                                               ; preds = %35
  br label %12, !llvm.loop !46
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__122__populate_left_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm(ptr noundef %0, ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %5, align 8
  store ptr %12, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %13

13:                                               ; preds = %16, %4
  %14 = load i32, ptr %10, align 4
  %15 = icmp slt i32 %14, 64
  br i1 %15, label %16, label %36

16:                                               ; preds = %13
  %17 = load ptr, ptr %6, align 8, !nonnull !5
  %18 = load ptr, ptr %9, align 8
  %19 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %20 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %17, ptr noundef nonnull align 8 dereferenceable(8) %18, ptr noundef nonnull align 8 dereferenceable(8) %19) #15
  %21 = xor i1 %20, true
  %22 = zext i1 %21 to i8
  store i8 %22, ptr %11, align 1
  %23 = load i8, ptr %11, align 1
  %24 = trunc i8 %23 to i1
  %25 = zext i1 %24 to i64
  %26 = load i32, ptr %10, align 4
  %27 = zext i32 %26 to i64
  %28 = shl i64 %25, %27
  %29 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %30 = load i64, ptr %29, align 8
  %31 = or i64 %30, %28
  store i64 %31, ptr %29, align 8
  %32 = load i32, ptr %10, align 4
  %33 = add nsw i32 %32, 1
  store i32 %33, ptr %10, align 4
  %34 = load ptr, ptr %9, align 8
  %35 = getelementptr inbounds nuw i64, ptr %34, i32 1
  store ptr %35, ptr %9, align 8
  br label %13, !llvm.loop !47

36:                                               ; preds = %13
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__123__populate_right_bitsetB9nie220108IRNS_7greaterIvEEPmmEEvT0_T_RT1_Rm(ptr noundef %0, ptr noundef nonnull align 1 dereferenceable(1) %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca i32, align 4
  %11 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %12 = load ptr, ptr %5, align 8
  store ptr %12, ptr %9, align 8
  store i32 0, ptr %10, align 4
  br label %13

13:                                               ; preds = %16, %4
  %14 = load i32, ptr %10, align 4
  %15 = icmp slt i32 %14, 64
  br i1 %15, label %16, label %35

16:                                               ; preds = %13
  %17 = load ptr, ptr %6, align 8, !nonnull !5
  %18 = load ptr, ptr %9, align 8
  %19 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %20 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %17, ptr noundef nonnull align 8 dereferenceable(8) %18, ptr noundef nonnull align 8 dereferenceable(8) %19) #15
  %21 = zext i1 %20 to i8
  store i8 %21, ptr %11, align 1
  %22 = load i8, ptr %11, align 1
  %23 = trunc i8 %22 to i1
  %24 = zext i1 %23 to i64
  %25 = load i32, ptr %10, align 4
  %26 = zext i32 %25 to i64
  %27 = shl i64 %24, %26
  %28 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %29 = load i64, ptr %28, align 8
  %30 = or i64 %29, %27
  store i64 %30, ptr %28, align 8
  %31 = load i32, ptr %10, align 4
  %32 = add nsw i32 %31, 1
  store i32 %32, ptr %10, align 4
  %33 = load ptr, ptr %9, align 8
  %34 = getelementptr inbounds i64, ptr %33, i32 -1
  store ptr %34, ptr %9, align 8
  br label %13, !llvm.loop !48

35:                                               ; preds = %13
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__117__swap_bitmap_posB9nie220108INS_15_RangeAlgPolicyEPmEEvT0_S3_RmS4_(ptr noundef %0, ptr noundef %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca i64, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  br label %13

13:                                               ; preds = %23, %4
  %14 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %15 = load i64, ptr %14, align 8
  %16 = icmp ne i64 %15, 0
  br i1 %16, label %17, label %21

17:                                               ; preds = %13
  %18 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %19 = load i64, ptr %18, align 8
  %20 = icmp ne i64 %19, 0
  br label %21

21:                                               ; preds = %17, %13
  %22 = phi i1 [ false, %13 ], [ %20, %17 ]
  br i1 %22, label %23, label %47

23:                                               ; preds = %21
  %24 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %25 = load i64, ptr %24, align 8
  %26 = call noundef i32 @_ZNSt3__113__countr_zeroB9nie220108ImEEiT_(i64 noundef %25) #15
  %27 = sext i32 %26 to i64
  store i64 %27, ptr %9, align 8
  %28 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %29 = load i64, ptr %28, align 8
  %30 = call noundef i64 @_ZNSt3__113__libcpp_blsrB9nie220108Em(i64 noundef %29) #15
  %31 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  store i64 %30, ptr %31, align 8
  %32 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %33 = load i64, ptr %32, align 8
  %34 = call noundef i32 @_ZNSt3__113__countr_zeroB9nie220108ImEEiT_(i64 noundef %33) #15
  %35 = sext i32 %34 to i64
  store i64 %35, ptr %10, align 8
  %36 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %37 = load i64, ptr %36, align 8
  %38 = call noundef i64 @_ZNSt3__113__libcpp_blsrB9nie220108Em(i64 noundef %37) #15
  %39 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  store i64 %38, ptr %39, align 8
  %40 = load ptr, ptr %5, align 8
  %41 = load i64, ptr %9, align 8
  %42 = getelementptr inbounds i64, ptr %40, i64 %41
  store ptr %42, ptr %11, align 8
  %43 = load ptr, ptr %6, align 8
  %44 = load i64, ptr %10, align 8
  %45 = sub i64 0, %44
  %46 = getelementptr inbounds i64, ptr %43, i64 %45
  store ptr %46, ptr %12, align 8
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS5_S6_EEEvOS5_OS6_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %11, ptr noundef nonnull align 8 dereferenceable(8) %12) #15
  br label %13, !llvm.loop !49

47:                                               ; preds = %21
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__133__bitset_partition_partial_blocksB9nie220108INS_15_RangeAlgPolicyERNS_7greaterIvEEPmmEEvRT1_S7_T0_RT2_RmSB_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 1 dereferenceable(1) %2, ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(8) %4, ptr noundef nonnull align 8 dereferenceable(8) %5) #1 comdat {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca ptr, align 8
  %10 = alloca ptr, align 8
  %11 = alloca ptr, align 8
  %12 = alloca ptr, align 8
  %13 = alloca i64, align 8
  %14 = alloca i64, align 8
  %15 = alloca i64, align 8
  %16 = alloca ptr, align 8
  %17 = alloca i32, align 4
  %18 = alloca i8, align 1
  %19 = alloca ptr, align 8
  %20 = alloca i32, align 4
  %21 = alloca i8, align 1
  store ptr %0, ptr %7, align 8
  store ptr %1, ptr %8, align 8
  store ptr %2, ptr %9, align 8
  store ptr %3, ptr %10, align 8
  store ptr %4, ptr %11, align 8
  store ptr %5, ptr %12, align 8
  %22 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %23 = load ptr, ptr %22, align 8
  %24 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %25 = load ptr, ptr %24, align 8
  %26 = ptrtoint ptr %23 to i64
  %27 = ptrtoint ptr %25 to i64
  %28 = sub i64 %26, %27
  %29 = sdiv exact i64 %28, 8
  %30 = add nsw i64 %29, 1
  store i64 %30, ptr %13, align 8
  %31 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %32 = load i64, ptr %31, align 8
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %44

34:                                               ; preds = %6
  %35 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  %36 = load i64, ptr %35, align 8
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %44

38:                                               ; preds = %34
  %39 = load i64, ptr %13, align 8
  %40 = sdiv i64 %39, 2
  store i64 %40, ptr %14, align 8
  %41 = load i64, ptr %13, align 8
  %42 = load i64, ptr %14, align 8
  %43 = sub nsw i64 %41, %42
  store i64 %43, ptr %15, align 8
  br label %55

44:                                               ; preds = %34, %6
  %45 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %46 = load i64, ptr %45, align 8
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %48, label %51

48:                                               ; preds = %44
  %49 = load i64, ptr %13, align 8
  %50 = sub nsw i64 %49, 64
  store i64 %50, ptr %14, align 8
  store i64 64, ptr %15, align 8
  br label %54

51:                                               ; preds = %44
  store i64 64, ptr %14, align 8
  %52 = load i64, ptr %13, align 8
  %53 = sub nsw i64 %52, 64
  store i64 %53, ptr %15, align 8
  br label %54

54:                                               ; preds = %51, %48
  br label %55

55:                                               ; preds = %54, %38
  %56 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %57 = load i64, ptr %56, align 8
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %59, label %89

59:                                               ; preds = %55
  %60 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %61 = load ptr, ptr %60, align 8
  store ptr %61, ptr %16, align 8
  store i32 0, ptr %17, align 4
  br label %62

62:                                               ; preds = %85, %59
  %63 = load i32, ptr %17, align 4
  %64 = sext i32 %63 to i64
  %65 = load i64, ptr %14, align 8
  %66 = icmp slt i64 %64, %65
  br i1 %66, label %67, label %88

67:                                               ; preds = %62
  %68 = load ptr, ptr %9, align 8, !nonnull !5
  %69 = load ptr, ptr %16, align 8
  %70 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %71 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %68, ptr noundef nonnull align 8 dereferenceable(8) %69, ptr noundef nonnull align 8 dereferenceable(8) %70) #15
  %72 = xor i1 %71, true
  %73 = zext i1 %72 to i8
  store i8 %73, ptr %18, align 1
  %74 = load i8, ptr %18, align 1
  %75 = trunc i8 %74 to i1
  %76 = zext i1 %75 to i64
  %77 = load i32, ptr %17, align 4
  %78 = zext i32 %77 to i64
  %79 = shl i64 %76, %78
  %80 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %81 = load i64, ptr %80, align 8
  %82 = or i64 %81, %79
  store i64 %82, ptr %80, align 8
  %83 = load ptr, ptr %16, align 8
  %84 = getelementptr inbounds nuw i64, ptr %83, i32 1
  store ptr %84, ptr %16, align 8
  br label %85

85:                                               ; preds = %67
  %86 = load i32, ptr %17, align 4
  %87 = add nsw i32 %86, 1
  store i32 %87, ptr %17, align 4
  br label %62, !llvm.loop !50

88:                                               ; preds = %62
  br label %89

89:                                               ; preds = %88, %55
  %90 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  %91 = load i64, ptr %90, align 8
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %93, label %122

93:                                               ; preds = %89
  %94 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %95 = load ptr, ptr %94, align 8
  store ptr %95, ptr %19, align 8
  store i32 0, ptr %20, align 4
  br label %96

96:                                               ; preds = %118, %93
  %97 = load i32, ptr %20, align 4
  %98 = sext i32 %97 to i64
  %99 = load i64, ptr %15, align 8
  %100 = icmp slt i64 %98, %99
  br i1 %100, label %101, label %121

101:                                              ; preds = %96
  %102 = load ptr, ptr %9, align 8, !nonnull !5
  %103 = load ptr, ptr %19, align 8
  %104 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  %105 = call noundef i1 @_ZNKSt3__17greaterIvEclB9nie220108IRmS3_EEDTgtclsr3stdE7forwardIT_Efp_Eclsr3stdE7forwardIT0_Efp0_EEOS4_OS5_(ptr noundef nonnull align 1 dereferenceable(1) %102, ptr noundef nonnull align 8 dereferenceable(8) %103, ptr noundef nonnull align 8 dereferenceable(8) %104) #15
  %106 = zext i1 %105 to i8
  store i8 %106, ptr %21, align 1
  %107 = load i8, ptr %21, align 1
  %108 = trunc i8 %107 to i1
  %109 = zext i1 %108 to i64
  %110 = load i32, ptr %20, align 4
  %111 = zext i32 %110 to i64
  %112 = shl i64 %109, %111
  %113 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  %114 = load i64, ptr %113, align 8
  %115 = or i64 %114, %112
  store i64 %115, ptr %113, align 8
  %116 = load ptr, ptr %19, align 8
  %117 = getelementptr inbounds i64, ptr %116, i32 -1
  store ptr %117, ptr %19, align 8
  br label %118

118:                                              ; preds = %101
  %119 = load i32, ptr %20, align 4
  %120 = add nsw i32 %119, 1
  store i32 %120, ptr %20, align 4
  br label %96, !llvm.loop !51

121:                                              ; preds = %96
  br label %122

122:                                              ; preds = %121, %89
  %123 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %124 = load ptr, ptr %123, align 8
  %125 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %126 = load ptr, ptr %125, align 8
  %127 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %128 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__117__swap_bitmap_posB9nie220108INS_15_RangeAlgPolicyEPmEEvT0_S3_RmS4_(ptr noundef %124, ptr noundef %126, ptr noundef nonnull align 8 dereferenceable(8) %127, ptr noundef nonnull align 8 dereferenceable(8) %128)
  %129 = load ptr, ptr %11, align 8, !nonnull !5, !align !6
  %130 = load i64, ptr %129, align 8
  %131 = icmp eq i64 %130, 0
  br i1 %131, label %132, label %134

132:                                              ; preds = %122
  %133 = load i64, ptr %14, align 8
  br label %135

134:                                              ; preds = %122
  br label %135

135:                                              ; preds = %134, %132
  %136 = phi i64 [ %133, %132 ], [ 0, %134 ]
  %137 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %138 = load ptr, ptr %137, align 8
  %139 = getelementptr inbounds i64, ptr %138, i64 %136
  store ptr %139, ptr %137, align 8
  %140 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  %141 = load i64, ptr %140, align 8
  %142 = icmp eq i64 %141, 0
  br i1 %142, label %143, label %145

143:                                              ; preds = %135
  %144 = load i64, ptr %15, align 8
  br label %146

145:                                              ; preds = %135
  br label %146

146:                                              ; preds = %145, %143
  %147 = phi i64 [ %144, %143 ], [ 0, %145 ]
  %148 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %149 = load ptr, ptr %148, align 8
  %150 = sub i64 0, %147
  %151 = getelementptr inbounds i64, ptr %149, i64 %150
  store ptr %151, ptr %148, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__124__swap_bitmap_pos_withinB9nie220108INS_15_RangeAlgPolicyEPmEEvRT0_S4_RmS5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2, ptr noundef nonnull align 8 dereferenceable(8) %3) #1 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i64, align 8
  %10 = alloca ptr, align 8
  %11 = alloca i64, align 8
  %12 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %13 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %14 = load i64, ptr %13, align 8
  %15 = icmp ne i64 %14, 0
  br i1 %15, label %16, label %52

16:                                               ; preds = %4
  br label %17

17:                                               ; preds = %43, %16
  %18 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %19 = load i64, ptr %18, align 8
  %20 = icmp ne i64 %19, 0
  br i1 %20, label %21, label %47

21:                                               ; preds = %17
  %22 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %23 = load i64, ptr %22, align 8
  %24 = call noundef i32 @_ZNSt3__113__countl_zeroB9nie220108ImEEiT_(i64 noundef %23) #15
  %25 = sub nsw i32 63, %24
  %26 = sext i32 %25 to i64
  store i64 %26, ptr %9, align 8
  %27 = load i64, ptr %9, align 8
  %28 = shl i64 1, %27
  %29 = sub i64 %28, 1
  %30 = load ptr, ptr %7, align 8, !nonnull !5, !align !6
  %31 = load i64, ptr %30, align 8
  %32 = and i64 %31, %29
  store i64 %32, ptr %30, align 8
  %33 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %34 = load ptr, ptr %33, align 8
  %35 = load i64, ptr %9, align 8
  %36 = getelementptr inbounds i64, ptr %34, i64 %35
  store ptr %36, ptr %10, align 8
  %37 = load ptr, ptr %10, align 8
  %38 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %39 = load ptr, ptr %38, align 8
  %40 = icmp ne ptr %37, %39
  br i1 %40, label %41, label %43

41:                                               ; preds = %21
  %42 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %10, ptr noundef nonnull align 8 dereferenceable(8) %42) #15
  br label %43

43:                                               ; preds = %41, %21
  %44 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %45 = load ptr, ptr %44, align 8
  %46 = getelementptr inbounds i64, ptr %45, i32 -1
  store ptr %46, ptr %44, align 8
  br label %17, !llvm.loop !52

47:                                               ; preds = %17
  %48 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %49 = load ptr, ptr %48, align 8
  %50 = getelementptr inbounds i64, ptr %49, i64 1
  %51 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  store ptr %50, ptr %51, align 8
  br label %90

52:                                               ; preds = %4
  %53 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %54 = load i64, ptr %53, align 8
  %55 = icmp ne i64 %54, 0
  br i1 %55, label %56, label %89

56:                                               ; preds = %52
  br label %57

57:                                               ; preds = %84, %56
  %58 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %59 = load i64, ptr %58, align 8
  %60 = icmp ne i64 %59, 0
  br i1 %60, label %61, label %88

61:                                               ; preds = %57
  %62 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %63 = load i64, ptr %62, align 8
  %64 = call noundef i32 @_ZNSt3__113__countl_zeroB9nie220108ImEEiT_(i64 noundef %63) #15
  %65 = sub nsw i32 63, %64
  %66 = sext i32 %65 to i64
  store i64 %66, ptr %11, align 8
  %67 = load i64, ptr %11, align 8
  %68 = shl i64 1, %67
  %69 = sub i64 %68, 1
  %70 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %71 = load i64, ptr %70, align 8
  %72 = and i64 %71, %69
  store i64 %72, ptr %70, align 8
  %73 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %74 = load ptr, ptr %73, align 8
  %75 = load i64, ptr %11, align 8
  %76 = sub i64 0, %75
  %77 = getelementptr inbounds i64, ptr %74, i64 %76
  store ptr %77, ptr %12, align 8
  %78 = load ptr, ptr %12, align 8
  %79 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %80 = load ptr, ptr %79, align 8
  %81 = icmp ne ptr %78, %80
  br i1 %81, label %82, label %84

82:                                               ; preds = %61
  %83 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IRPmS5_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS6_S7_EEEvOS6_OS7_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__18_IterOpsINS_15_RangeAlgPolicyEE9iter_swapE, ptr noundef nonnull align 8 dereferenceable(8) %12, ptr noundef nonnull align 8 dereferenceable(8) %83) #15
  br label %84

84:                                               ; preds = %82, %61
  %85 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %86 = load ptr, ptr %85, align 8
  %87 = getelementptr inbounds nuw i64, ptr %86, i32 1
  store ptr %87, ptr %85, align 8
  br label %57, !llvm.loop !53

88:                                               ; preds = %57
  br label %89

89:                                               ; preds = %88, %52
  br label %90

90:                                               ; preds = %89, %47
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__19make_pairB9nie220108IRPmRbEENS_4pairINS_18__unwrap_referenceIu7__decayIT_EE4typeENS5_Iu7__decayIT0_EE4typeEEEOS6_OSA_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #1 comdat {
  %3 = alloca %"struct.std::__1::pair", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %5, align 8, !nonnull !5
  call void @_ZNSt3__14pairIPmbEC2B9nie220108IRS1_RbTnNS_9enable_ifIXclsr25__check_pair_constructionIS1_bEE23__is_pair_constructibleIT_T0_EEEiE4typeELi0EEEOS7_OS8_(ptr noundef nonnull align 8 dereferenceable(9) %3, ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 1 dereferenceable(1) %7) #15
  %8 = load [2 x i64], ptr %3, align 8
  ret [2 x i64] %8
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__113__countr_zeroB9nie220108ImEEiT_(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = call i64 @llvm.cttz.i64(i64 %3, i1 true)
  %5 = trunc i64 %4 to i32
  %6 = icmp eq i64 %3, 0
  %7 = select i1 %6, i32 64, i32 %5
  ret i32 %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__113__libcpp_blsrB9nie220108Em(i64 noundef %0) #1 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = load i64, ptr %2, align 8
  %5 = load i64, ptr %2, align 8
  %6 = sub i64 0, %5
  %7 = and i64 %4, %6
  %8 = xor i64 %3, %7
  ret i64 %8
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16ranges11__iter_swap4__fnclB9nie220108IPmS4_Qaant23__unqualified_iter_swapIT_T0_E20__readable_swappableIS5_S6_EEEvOS5_OS6_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %9 = load ptr, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %11 = load ptr, ptr %10, align 8
  call void @_ZNKSt3__16ranges6__swap4__fnclB9nie220108ITkNS1_14__exchangeableEmEEvRT_S5_(ptr noundef nonnull align 1 dereferenceable(1) @_ZNSt3__16ranges5__cpo4swapE, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %11) #15
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.cttz.i64(i64, i1 immarg) #13

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14pairIPmbEC2B9nie220108IRS1_RbTnNS_9enable_ifIXclsr25__check_pair_constructionIS1_bEE23__is_pair_constructibleIT_T0_EEEiE4typeELi0EEEOS7_OS8_(ptr noundef nonnull align 8 dereferenceable(9) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 1 dereferenceable(1) %2) unnamed_addr #1 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::pair", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !6
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr %8, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::pair", ptr %7, i32 0, i32 1
  %12 = load ptr, ptr %6, align 8, !nonnull !5
  %13 = load i8, ptr %12, align 1
  %14 = trunc i8 %13 to i1
  %15 = zext i1 %14 to i8
  store i8 %15, ptr %11, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__118__unwrap_iter_implINS_11__wrap_iterIPmEELb1EE8__unwrapB9nie220108ES3_(ptr %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %3 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  store ptr %0, ptr %3, align 8
  %4 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108INS_11__wrap_iterIPmEETnNS_9enable_ifIXsr4_AndINS_8is_classIT_EENS_15_IsFancyPointerIS6_EEEE5valueEiE4typeELi0EEEu7__decayIDTclsr19__to_address_helperIS6_EE6__callclsr3stdE7declvalIRKS6_EEEEESD_(ptr noundef nonnull align 8 dereferenceable(8) %2) #15
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112__to_addressB9nie220108INS_11__wrap_iterIPmEETnNS_9enable_ifIXsr4_AndINS_8is_classIT_EENS_15_IsFancyPointerIS6_EEEE5valueEiE4typeELi0EEEu7__decayIDTclsr19__to_address_helperIS6_EE6__callclsr3stdE7declvalIRKS6_EEEEESD_(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %4 = call noundef ptr @_ZNSt3__119__to_address_helperINS_11__wrap_iterIPmEEvE6__callB9nie220108ERKS3_(ptr noundef nonnull align 8 dereferenceable(8) %3) #15
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__119__to_address_helperINS_11__wrap_iterIPmEEvE6__callB9nie220108ERKS3_(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %4, i64 8, i1 false)
  %5 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__114pointer_traitsINS_11__wrap_iterIPmEEE10to_addressB9nie220108ES3_(ptr %6) #15
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114pointer_traitsINS_11__wrap_iterIPmEEE10to_addressB9nie220108ES3_(ptr %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %3 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  store ptr %0, ptr %3, align 8
  %4 = call noundef ptr @_ZNKSt3__111__wrap_iterIPmE4baseB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %2) #15
  %5 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %4) #15
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__111__wrap_iterIPmE4baseB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNSt3__16vectorImNS_9allocatorImEEE5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_(ptr noundef %6) #15
  %8 = call i64 @_ZNSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1) #1 comdat {
  %3 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = load ptr, ptr %5, align 8
  call void @_ZNSt3__111__wrap_iterIPmEC2B9nie220108ES1_(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef %7) #15
  %8 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %3, i32 0, i32 0
  %9 = load ptr, ptr %8, align 8
  %10 = ptrtoint ptr %9 to i64
  ret i64 %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__111__wrap_iterIPmEC2B9nie220108ES1_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8
  store ptr %7, ptr %6, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local i64 @_ZNSt3__16vectorImNS_9allocatorImEEE3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca %"class.std::__1::__wrap_iter.3", align 8
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  %4 = load ptr, ptr %3, align 8
  %5 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 1
  %6 = load ptr, ptr %5, align 8
  %7 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE26__add_alignment_assumptionB9nie220108IPmTnNS_9enable_ifIXsr10is_pointerIT_EE5valueEiE4typeELi0EEES5_S7_(ptr noundef %6) #15
  %8 = call i64 @_ZNSt3__16vectorImNS_9allocatorImEEE11__make_iterB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #15
  %9 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  %10 = inttoptr i64 %8 to ptr
  store ptr %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__wrap_iter.3", ptr %2, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  %13 = ptrtoint ptr %12 to i64
  ret i64 %13
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorC2B9nie220108ERS3_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) unnamed_addr #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %7, ptr %6, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE16__destroy_vectorclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %7, null
  br i1 %8, label %9, label %24

9:                                                ; preds = %1
  %10 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #15
  %12 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8, !nonnull !5, !align !6
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #15
  %14 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8, !nonnull !5, !align !6
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %15, i32 0, i32 2
  %17 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8, !nonnull !5, !align !6
  %19 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw %"class.std::__1::vector<unsigned long>::__destroy_vector", ptr %3, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8, !nonnull !5, !align !6
  %23 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %22) #15
  call void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE10deallocateB9nie220108ERS2_Pmm(ptr noundef nonnull align 1 dereferenceable(1) %16, ptr noundef %20, i64 noundef %23) #15
  br label %24

24:                                               ; preds = %9, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %4) #15
  store i64 %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE22__base_destruct_at_endB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #15
  %8 = load i64, ptr %3, align 8
  call void @_ZNKSt3__16vectorImNS_9allocatorImEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %4, i64 noundef %8) #15
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE22__base_destruct_at_endB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1) #1 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  %8 = load ptr, ptr %7, align 8
  store ptr %8, ptr %5, align 8
  br label %9

9:                                                ; preds = %18, %2
  %10 = load ptr, ptr %4, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = icmp ne ptr %10, %11
  br i1 %12, label %13, label %19

13:                                               ; preds = %9
  %14 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 2
  %15 = load ptr, ptr %5, align 8
  %16 = getelementptr inbounds i64, ptr %15, i32 -1
  store ptr %16, ptr %5, align 8
  %17 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %16) #15
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE7destroyB9nie220108ImTnNS_9enable_ifIXnt15__has_destroy_vIS2_PT_EEiE4typeELi0EEEvRS2_S7_(ptr noundef nonnull align 1 dereferenceable(1) %14, ptr noundef %17)
          to label %18 unwind label %22

18:                                               ; preds = %13
  br label %9, !llvm.loop !54

19:                                               ; preds = %9
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  store ptr %20, ptr %21, align 8
  ret void

22:                                               ; preds = %13
  %23 = landingpad { ptr, i32 }
          catch ptr null
  %24 = extractvalue { ptr, i32 } %23, 0
  call void @__clang_call_terminate(ptr %24) #16
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %class.anon.19, align 8
  %7 = alloca %class.anon.20, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  %9 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 1
  %10 = load ptr, ptr %9, align 8
  store ptr %10, ptr %5, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 2
  %13 = getelementptr inbounds nuw %struct.anon.2, ptr %12, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = icmp ult ptr %11, %14
  %16 = getelementptr inbounds nuw %class.anon.19, ptr %6, i32 0, i32 0
  %17 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %class.anon.19, ptr %6, i32 0, i32 1
  store ptr %8, ptr %18, align 8
  %19 = getelementptr inbounds nuw %class.anon.19, ptr %6, i32 0, i32 2
  store ptr %5, ptr %19, align 8
  %20 = getelementptr inbounds nuw %class.anon.20, ptr %7, i32 0, i32 0
  store ptr %5, ptr %20, align 8
  %21 = getelementptr inbounds nuw %class.anon.20, ptr %7, i32 0, i32 1
  %22 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %class.anon.20, ptr %7, i32 0, i32 2
  store ptr %8, ptr %23, align 8
  call void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_EUlvE_ZNS5_IJS7_EEES8_SB_EUlvE0_EEvbT_T0_(i1 noundef %15, ptr dead_on_return noundef %6, ptr dead_on_return noundef %7)
  %24 = load ptr, ptr %5, align 8
  %25 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 1
  store ptr %24, ptr %25, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds i64, ptr %26, i64 -1
  ret ptr %27
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_EUlvE_ZNS5_IJS7_EEES8_SB_EUlvE0_EEvbT_T0_(i1 noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2) #0 comdat {
  %4 = alloca i8, align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = zext i1 %0 to i8
  store i8 %7, ptr %4, align 1
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %8 = load i8, ptr %4, align 1
  %9 = trunc i8 %8 to i1
  %10 = call i1 @llvm.is.constant.i1(i1 %9)
  br i1 %10, label %11, label %17

11:                                               ; preds = %3
  %12 = load i8, ptr %4, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %14, label %15

14:                                               ; preds = %11
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %1)
  br label %16

15:                                               ; preds = %11
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %2)
  br label %16

16:                                               ; preds = %15, %14
  br label %23

17:                                               ; preds = %3
  %18 = load i8, ptr %4, align 1
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %21

20:                                               ; preds = %17
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %1)
  br label %22

21:                                               ; preds = %17
  call void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %2)
  br label %22

22:                                               ; preds = %21, %20
  br label %23

23:                                               ; preds = %22, %16
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.19, ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %class.anon.19, ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJRKmEEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(8) %7)
  %8 = getelementptr inbounds nuw %class.anon.19, ptr %3, i32 0, i32 2
  %9 = load ptr, ptr %8, align 8, !nonnull !5, !align !6
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i64, ptr %10, i32 1
  store ptr %11, ptr %9, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorImNS_9allocatorImEEE12emplace_backIJRKmEEERmDpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.20, ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %class.anon.20, ptr %3, i32 0, i32 1
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = call noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJRKmEEEPmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(8) %7)
  %9 = getelementptr inbounds nuw %class.anon.20, ptr %3, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8, !nonnull !5, !align !6
  store ptr %8, ptr %10, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorImNS_9allocatorImEEE30__emplace_back_assume_capacityB9nie220108IJRKmEEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionC2B9nie220108ERS3_m(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %8, i64 noundef 1)
  %9 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 2
  %10 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %5, i32 0, i32 1
  %11 = load ptr, ptr %10, align 8
  %12 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %11) #15
  %13 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJRKmETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %9, ptr noundef %12, ptr noundef nonnull align 8 dereferenceable(8) %13)
          to label %14 unwind label %18

14:                                               ; preds = %2
  %15 = getelementptr inbounds nuw %"struct.std::__1::vector<unsigned long>::_ConstructTransaction", ptr %5, i32 0, i32 1
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i64, ptr %16, i32 1
  store ptr %17, ptr %15, align 8
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  ret void

18:                                               ; preds = %2
  %19 = landingpad { ptr, i32 }
          cleanup
  %20 = extractvalue { ptr, i32 } %19, 0
  store ptr %20, ptr %6, align 8
  %21 = extractvalue { ptr, i32 } %19, 1
  store i32 %21, ptr %7, align 4
  call void @_ZNSt3__16vectorImNS_9allocatorImEEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  br label %22

22:                                               ; preds = %18
  %23 = load ptr, ptr %6, align 8
  %24 = load i32, ptr %7, align 4
  %25 = insertvalue { ptr, i32 } poison, ptr %23, 0
  %26 = insertvalue { ptr, i32 } %25, i32 %24, 1
  resume { ptr, i32 } %26
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJRKmETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %9 = call noundef ptr @_ZNSt3__114__construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_(ptr noundef %7, ptr noundef nonnull align 8 dereferenceable(8) %8)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114__construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_(ptr noundef %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef ptr @_ZNSt3__112construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_(ptr noundef %5, ptr noundef nonnull align 8 dereferenceable(8) %6)
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112construct_atB9nie220108ImJRKmEPmEEPT_S5_DpOT0_(ptr noundef %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load i64, ptr %6, align 8
  store i64 %7, ptr %5, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__16vectorImNS_9allocatorImEEE24__emplace_back_slow_pathIJRKmEEEPmDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"class.std::__1::__split_buffer", align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  %11 = add i64 %10, 1
  %12 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE11__recommendB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %9, i64 noundef %11)
  %13 = call noundef i64 @_ZNKSt3__16vectorImNS_9allocatorImEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #15
  %14 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 2
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEEC2EmmRS2_(ptr noundef nonnull align 8 dereferenceable(32) %5, i64 noundef %12, i64 noundef %13, ptr noundef nonnull align 1 dereferenceable(1) %14)
  %15 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #15
  store ptr %15, ptr %6, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 2
  %17 = load ptr, ptr %6, align 8
  %18 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108ImEEPT_S2_(ptr noundef %17) #15
  %19 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorImEEE9constructB9nie220108ImJRKmETnNS_9enable_ifIXnt17__has_construct_vIS2_PT_DpT0_EEiE4typeELi0EEEvRS2_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %16, ptr noundef %18, ptr noundef nonnull align 8 dereferenceable(8) %19)
          to label %20 unwind label %26

20:                                               ; preds = %2
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw i64, ptr %21, i32 1
  store ptr %22, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferImNS_9allocatorImEES0_EEmS3_E14__set_sentinelB9nie220108EPm(ptr noundef nonnull align 8 dereferenceable(32) %5, ptr noundef %22) #15
  invoke void @_ZNSt3__16vectorImNS_9allocatorImEEE26__swap_out_circular_bufferERNS_14__split_bufferImS2_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %9, ptr noundef nonnull align 8 dereferenceable(32) %5)
          to label %23 unwind label %26

23:                                               ; preds = %20
  %24 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 1
  %25 = load ptr, ptr %24, align 8
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #15
  ret ptr %25

26:                                               ; preds = %20, %2
  %27 = landingpad { ptr, i32 }
          cleanup
  %28 = extractvalue { ptr, i32 } %27, 0
  store ptr %28, ptr %7, align 8
  %29 = extractvalue { ptr, i32 } %27, 1
  store i32 %29, ptr %8, align 4
  call void @_ZNSt3__114__split_bufferImNS_9allocatorImEENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #15
  br label %30

30:                                               ; preds = %26
  %31 = load ptr, ptr %7, align 8
  %32 = load i32, ptr %8, align 4
  %33 = insertvalue { ptr, i32 } poison, ptr %31, 0
  %34 = insertvalue { ptr, i32 } %33, i32 %32, 1
  resume { ptr, i32 } %34
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNRSt3__123__optional_storage_baseImLb0EE5__getB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(9) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::__optional_destruct_base", ptr %3, i32 0, i32 0
  ret ptr %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__14__fs10filesystem4path18has_root_directoryB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::basic_string_view", align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call [2 x i64] @_ZNKSt3__14__fs10filesystem4path16__root_directoryEv(ptr noundef nonnull align 8 dereferenceable(24) %4)
  store [2 x i64] %5, ptr %3, align 8
  %6 = call noundef i1 @_ZNKSt3__117basic_string_viewIcNS_11char_traitsIcEEE5emptyB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(16) %3) #15
  %7 = xor i1 %6, true
  ret i1 %7
}

declare dso_local [2 x i64] @_ZNKSt3__14__fs10filesystem4path16__root_directoryEv(ptr noundef nonnull align 8 dereferenceable(24)) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__15arrayIPKcLm6EE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(48) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::array.6", ptr %3, i32 0, i32 0
  %5 = getelementptr inbounds [6 x ptr], ptr %4, i64 0, i64 0
  ret ptr %5
}

; Function Attrs: nounwind willreturn memory(none)
declare dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__115system_categoryEv() #14

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__14__fs10filesystem4path5c_strB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__fs::filesystem::path", ptr %3, i32 0, i32 0
  %5 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5c_strB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %4) #15
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEC1EPKcj(ptr noundef nonnull align 8 dereferenceable(184) %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i32 %2, ptr %6, align 4
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds i8, ptr %9, i64 184
  call void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %10)
  store ptr getelementptr inbounds inrange(-24, 16) ({ [5 x ptr], [5 x ptr] }, ptr @_ZTVNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i32 0, i32 0, i32 3), ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %9, i64 184
  store ptr getelementptr inbounds inrange(-24, 16) ({ [5 x ptr], [5 x ptr] }, ptr @_ZTVNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i32 0, i32 1, i32 3), ptr %11, align 8
  %12 = getelementptr inbounds nuw %"class.std::__1::basic_ifstream", ptr %9, i32 0, i32 1
  invoke void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEEC2B9nie220108EPNS_15basic_streambufIcS2_EE(ptr noundef nonnull align 8 dereferenceable(16) %9, ptr noundef getelementptr inbounds ([4 x ptr], ptr @_ZTTNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i64 0, i64 1), ptr noundef %12)
          to label %13 unwind label %30

13:                                               ; preds = %3
  store ptr getelementptr inbounds inrange(-24, 16) ({ [5 x ptr], [5 x ptr] }, ptr @_ZTVNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i32 0, i32 0, i32 3), ptr %9, align 8
  %14 = getelementptr inbounds i8, ptr %9, i64 184
  store ptr getelementptr inbounds inrange(-24, 16) ({ [5 x ptr], [5 x ptr] }, ptr @_ZTVNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i32 0, i32 1, i32 3), ptr %14, align 8
  %15 = getelementptr inbounds nuw %"class.std::__1::basic_ifstream", ptr %9, i32 0, i32 1
  invoke void @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEEC1Ev(ptr noundef nonnull align 8 dereferenceable(163) %15)
          to label %16 unwind label %34

16:                                               ; preds = %13
  %17 = getelementptr inbounds nuw %"class.std::__1::basic_ifstream", ptr %9, i32 0, i32 1
  %18 = load ptr, ptr %5, align 8
  %19 = load i32, ptr %6, align 4
  %20 = or i32 %19, 8
  %21 = invoke noundef ptr @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEE4openEPKcj(ptr noundef nonnull align 8 dereferenceable(163) %17, ptr noundef %18, i32 noundef %20)
          to label %22 unwind label %38

22:                                               ; preds = %16
  %23 = icmp eq ptr %21, null
  br i1 %23, label %24, label %42

24:                                               ; preds = %22
  %25 = load ptr, ptr %9, align 8
  %26 = getelementptr i8, ptr %25, i64 -24
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds i8, ptr %9, i64 %27
  invoke void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE8setstateB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(148) %28, i32 noundef 4)
          to label %29 unwind label %38

29:                                               ; preds = %24
  br label %42

30:                                               ; preds = %3
  %31 = landingpad { ptr, i32 }
          cleanup
  %32 = extractvalue { ptr, i32 } %31, 0
  store ptr %32, ptr %7, align 8
  %33 = extractvalue { ptr, i32 } %31, 1
  store i32 %33, ptr %8, align 4
  br label %44

34:                                               ; preds = %13
  %35 = landingpad { ptr, i32 }
          cleanup
  %36 = extractvalue { ptr, i32 } %35, 0
  store ptr %36, ptr %7, align 8
  %37 = extractvalue { ptr, i32 } %35, 1
  store i32 %37, ptr %8, align 4
  br label %43

38:                                               ; preds = %24, %16
  %39 = landingpad { ptr, i32 }
          cleanup
  %40 = extractvalue { ptr, i32 } %39, 0
  store ptr %40, ptr %7, align 8
  %41 = extractvalue { ptr, i32 } %39, 1
  store i32 %41, ptr %8, align 4
  call void @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(163) %15) #15
  br label %43

42:                                               ; preds = %29, %22
  ret void

43:                                               ; preds = %38, %34
  call void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(16) %9, ptr noundef getelementptr inbounds ([4 x ptr], ptr @_ZTTNSt3__114basic_ifstreamIcNS_11char_traitsIcEEEE, i64 0, i64 1)) #15
  br label %44

44:                                               ; preds = %43, %30
  %45 = getelementptr inbounds i8, ptr %9, i64 184
  call void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEED2Ev(ptr noundef nonnull align 8 dereferenceable(148) %45) #15
  br label %46

46:                                               ; preds = %44
  %47 = load ptr, ptr %7, align 8
  %48 = load i32, ptr %8, align 4
  %49 = insertvalue { ptr, i32 } poison, ptr %47, 0
  %50 = insertvalue { ptr, i32 } %49, i32 %48, 1
  resume { ptr, i32 } %50
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5c_strB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  ret ptr %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) unnamed_addr #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__18ios_baseC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %3)
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTVNSt3__19basic_iosIcNS_11char_traitsIcEEEE, i32 0, i32 0, i32 2), ptr %3, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_ios", ptr %3, i32 0, i32 2
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEEC2B9nie220108EPNS_15basic_streambufIcS2_EE(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef %1, ptr noundef %2) unnamed_addr #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load ptr, ptr %8, align 8
  store ptr %9, ptr %7, align 8
  %10 = getelementptr inbounds ptr, ptr %8, i64 1
  %11 = load ptr, ptr %10, align 8
  %12 = load ptr, ptr %7, align 8
  %13 = getelementptr i8, ptr %12, i64 -24
  %14 = load i64, ptr %13, align 8
  %15 = getelementptr inbounds i8, ptr %7, i64 %14
  store ptr %11, ptr %15, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::basic_istream", ptr %7, i32 0, i32 1
  store i64 0, ptr %16, align 8
  %17 = load ptr, ptr %7, align 8
  %18 = getelementptr i8, ptr %17, i64 -24
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds i8, ptr %7, i64 %19
  %21 = load ptr, ptr %6, align 8
  call void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE4initB9nie220108EPNS_15basic_streambufIcS2_EE(ptr noundef nonnull align 8 dereferenceable(148) %20, ptr noundef %21)
  ret void
}

declare dso_local void @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEEC1Ev(ptr noundef nonnull align 8 dereferenceable(163)) unnamed_addr #2

declare dso_local noundef ptr @_ZNSt3__113basic_filebufIcNS_11char_traitsIcEEE4openEPKcj(ptr noundef nonnull align 8 dereferenceable(163), ptr noundef, i32 noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE8setstateB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(148) %0, i32 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  call void @_ZNSt3__18ios_base8setstateB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(136) %5, i32 noundef %6)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18ios_baseC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %0) unnamed_addr #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  store ptr getelementptr inbounds inrange(-16, 16) ({ [4 x ptr] }, ptr @_ZTVNSt3__18ios_baseE, i32 0, i32 0, i32 2), ptr %3, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %3, i32 0, i32 7
  store ptr null, ptr %4, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19basic_iosIcNS_11char_traitsIcEEE4initB9nie220108EPNS_15basic_streambufIcS2_EE(ptr noundef nonnull align 8 dereferenceable(148) %0, ptr noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  call void @_ZNSt3__18ios_base4initEPv(ptr noundef nonnull align 8 dereferenceable(136) %5, ptr noundef %6)
  %7 = getelementptr inbounds nuw %"class.std::__1::basic_ios", ptr %5, i32 0, i32 1
  store ptr null, ptr %7, align 8
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_ios", ptr %5, i32 0, i32 2
  call void @_ZNSt3__118_SentinelValueFillINS_11char_traitsIcEEE6__initB9nie220108Ev(ptr noundef nonnull align 1 dereferenceable(4) %8)
  ret void
}

declare dso_local void @_ZNSt3__18ios_base4initEPv(ptr noundef nonnull align 8 dereferenceable(136), ptr noundef) #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__118_SentinelValueFillINS_11char_traitsIcEEE6__initB9nie220108Ev(ptr noundef nonnull align 1 dereferenceable(4) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i32 @_ZNSt3__111char_traitsIcE3eofB9nie220108Ev() #15
  %5 = getelementptr inbounds nuw %"struct.std::__1::_SentinelValueFill", ptr %3, i32 0, i32 0
  store i32 %4, ptr %5, align 1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__111char_traitsIcE3eofB9nie220108Ev() #1 comdat {
  ret i32 -1
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18ios_base8setstateB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(136) %0, i32 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %5, i32 0, i32 4
  %7 = load i32, ptr %6, align 8
  %8 = load i32, ptr %4, align 4
  %9 = or i32 %7, %8
  call void @_ZNSt3__18ios_base5clearEj(ptr noundef nonnull align 8 dereferenceable(136) %5, i32 noundef %9)
  ret void
}

declare dso_local void @_ZNSt3__18ios_base5clearEj(ptr noundef nonnull align 8 dereferenceable(136), i32 noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE4failB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i1 @_ZNKSt3__18ios_base4failB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %3)
  ret i1 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__18ios_base4failB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %3, i32 0, i32 4
  %5 = load i32, ptr %4, align 8
  %6 = and i32 %5, 5
  %7 = icmp ne i32 %6, 0
  ret i1 %7
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA17_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(17) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [17 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [17 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA17_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !55

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

declare dso_local void @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEE6sentryC1ERS3_b(ptr noundef nonnull align 1 dereferenceable(1), ptr noundef nonnull align 8 dereferenceable(16), i1 noundef) unnamed_addr #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__113basic_istreamIcNS_11char_traitsIcEEE6sentrycvbB9nie220108Ev(ptr noundef nonnull align 1 dereferenceable(1) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_istream<char>::sentry", ptr %3, i32 0, i32 0
  %5 = load i8, ptr %4, align 1
  %6 = trunc i8 %5 to i1
  ret i1 %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  %5 = alloca i8, align 1
  store ptr %0, ptr %2, align 8
  %6 = load ptr, ptr %2, align 8
  %7 = call noundef i1 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE9__is_longB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  br i1 %7, label %8, label %11

8:                                                ; preds = %1
  %9 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__get_long_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  store i64 %9, ptr %3, align 8
  %10 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE18__get_long_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  store i8 0, ptr %4, align 1
  call void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %10, ptr noundef nonnull align 1 dereferenceable(1) %4) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE15__set_long_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef 0) #15
  br label %14

11:                                               ; preds = %1
  %12 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__get_short_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  store i64 %12, ptr %3, align 8
  %13 = call noundef ptr @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE19__get_short_pointerB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #15
  store i8 0, ptr %5, align 1
  call void @_ZNSt3__111char_traitsIcE6assignB9nie220108ERcRKc(ptr noundef nonnull align 1 dereferenceable(1) %13, ptr noundef nonnull align 1 dereferenceable(1) %5) #15
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE16__set_short_sizeB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef 0) #15
  br label %14

14:                                               ; preds = %11, %8
  %15 = load i64, ptr %3, align 8
  call void @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef %15) #15
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5rdbufB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__18ios_base5rdbufB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %3)
  ret ptr %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %0) #0 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %"class.std::__1::__scope_guard.22", align 8
  %5 = alloca %class.anon.23, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %9 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %9)
  %10 = getelementptr inbounds nuw %class.anon.23, ptr %5, i32 0, i32 0
  store ptr %9, ptr %10, align 8
  %11 = getelementptr inbounds nuw %class.anon.23, ptr %5, i32 0, i32 0
  %12 = load ptr, ptr %11, align 8
  call void @_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_(ptr dead_on_unwind writable sret(%"class.std::__1::__scope_guard.22") align 8 %4, ptr %12)
  %13 = invoke noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %9)
          to label %14 unwind label %24

14:                                               ; preds = %1
  %15 = invoke noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE5egptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %9)
          to label %16 unwind label %24

16:                                               ; preds = %14
  %17 = icmp eq ptr %13, %15
  br i1 %17, label %18, label %28

18:                                               ; preds = %16
  %19 = load ptr, ptr %9, align 8
  %20 = getelementptr inbounds ptr, ptr %19, i64 9
  %21 = load ptr, ptr %20, align 8
  %22 = invoke noundef i32 %21(ptr noundef nonnull align 8 dereferenceable(64) %9)
          to label %23 unwind label %24

23:                                               ; preds = %18
  store i32 %22, ptr %2, align 4
  store i32 1, ptr %8, align 4
  br label %33

24:                                               ; preds = %28, %18, %14, %1
  %25 = landingpad { ptr, i32 }
          cleanup
  %26 = extractvalue { ptr, i32 } %25, 0
  store ptr %26, ptr %6, align 8
  %27 = extractvalue { ptr, i32 } %25, 1
  store i32 %27, ptr %7, align 4
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #15
  br label %35

28:                                               ; preds = %16
  %29 = invoke noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %9)
          to label %30 unwind label %24

30:                                               ; preds = %28
  %31 = load i8, ptr %29, align 1
  %32 = call noundef i32 @_ZNSt3__111char_traitsIcE11to_int_typeB9nie220108Ec(i8 noundef %31) #15
  store i32 %32, ptr %2, align 4
  store i32 1, ptr %8, align 4
  br label %33

33:                                               ; preds = %30, %23
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #15
  %34 = load i32, ptr %2, align 4
  ret i32 %34

35:                                               ; preds = %24
  %36 = load ptr, ptr %6, align 8
  %37 = load i32, ptr %7, align 4
  %38 = insertvalue { ptr, i32 } poison, ptr %36, 0
  %39 = insertvalue { ptr, i32 } %38, i32 %37, 1
  resume { ptr, i32 } %39
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__111char_traitsIcE11eq_int_typeB9nie220108Eii(i32 noundef %0, i32 noundef %1) #1 comdat {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = load i32, ptr %4, align 4
  %7 = icmp eq i32 %5, %6
  ret i1 %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_streambuf", ptr %3, i32 0, i32 3
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE5egptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::basic_streambuf", ptr %3, i32 0, i32 4
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__17getlineB9nie220108IcNS_11char_traitsIcEENS_9allocatorIcEEEERNS_13basic_istreamIT_T0_EES9_RNS_12basic_stringIS6_S7_T1_EES6_ENKUllE_clEl(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.anon.21, ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw %class.anon.21, ptr %5, i32 0, i32 1
  %10 = load ptr, ptr %9, align 8, !nonnull !5
  %11 = icmp eq ptr %8, %10
  br i1 %11, label %12, label %20

12:                                               ; preds = %2
  %13 = load i64, ptr %4, align 8
  %14 = icmp ne i64 %13, 0
  br i1 %14, label %15, label %19

15:                                               ; preds = %12
  %16 = getelementptr inbounds nuw %class.anon.21, ptr %5, i32 0, i32 2
  %17 = load ptr, ptr %16, align 8, !nonnull !5, !align !6
  %18 = call noundef i32 @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %17)
  br label %19

19:                                               ; preds = %15, %12
  br label %24

20:                                               ; preds = %2
  %21 = getelementptr inbounds nuw %class.anon.21, ptr %5, i32 0, i32 2
  %22 = load ptr, ptr %21, align 8, !nonnull !5, !align !6
  %23 = load i64, ptr %4, align 8
  call void @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE15__gbump_ptrdiffB9nie220108El(ptr noundef nonnull align 8 dereferenceable(64) %22, i64 noundef %23)
  br label %24

24:                                               ; preds = %20, %19
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__18ios_base18__setstate_nothrowB9nie220108Ej(ptr noundef nonnull align 8 dereferenceable(136) %0, i32 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %5, i32 0, i32 6
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %7, null
  br i1 %8, label %9, label %14

9:                                                ; preds = %2
  %10 = load i32, ptr %4, align 4
  %11 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %5, i32 0, i32 4
  %12 = load i32, ptr %11, align 8
  %13 = or i32 %12, %10
  store i32 %13, ptr %11, align 8
  br label %20

14:                                               ; preds = %2
  %15 = load i32, ptr %4, align 4
  %16 = or i32 %15, 1
  %17 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %5, i32 0, i32 4
  %18 = load i32, ptr %17, align 8
  %19 = or i32 %18, %16
  store i32 %19, ptr %17, align 8
  br label %20

20:                                               ; preds = %14, %9
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE10exceptionsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(148) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i32 @_ZNKSt3__18ios_base10exceptionsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %3)
  ret i32 %4
}

declare dso_local void @__cxa_rethrow()

declare dso_local void @__cxa_end_catch()

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__18ios_base5rdbufB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %3, i32 0, i32 6
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__scope_guard.22") align 8 %0, ptr %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca %class.anon.23, align 8
  %5 = alloca %class.anon.23, align 8
  store ptr %0, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.anon.23, ptr %4, i32 0, i32 0
  store ptr %1, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %7 = getelementptr inbounds nuw %class.anon.23, ptr %5, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EC2B9nie220108ES5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %8)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__111char_traitsIcE11to_int_typeB9nie220108Ec(i8 noundef %0) #1 comdat {
  %2 = alloca i8, align 1
  store i8 %0, ptr %2, align 1
  %3 = load i8, ptr %2, align 1
  %4 = zext i8 %3 to i32
  ret i32 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__scope_guard.22", ptr %3, i32 0, i32 0
  invoke void @_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret void

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  call void @__clang_call_terminate(ptr %8) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvEUlvE_EC2B9nie220108ES5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %1) unnamed_addr #1 comdat {
  %3 = alloca %class.anon.23, align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %class.anon.23, ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__scope_guard.22", ptr %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5sgetcB9nie220108EvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.23, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  call void @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %5)
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %0) #0 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %"class.std::__1::__scope_guard.24", align 8
  %5 = alloca %class.anon.25, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  %10 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %10)
  %11 = getelementptr inbounds nuw %class.anon.25, ptr %5, i32 0, i32 0
  store ptr %10, ptr %11, align 8
  %12 = getelementptr inbounds nuw %class.anon.25, ptr %5, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  call void @_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_(ptr dead_on_unwind writable sret(%"class.std::__1::__scope_guard.24") align 8 %4, ptr %13)
  %14 = call noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %10)
  %15 = call noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE5egptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %10)
  %16 = icmp eq ptr %14, %15
  br i1 %16, label %17, label %27

17:                                               ; preds = %1
  %18 = load ptr, ptr %10, align 8
  %19 = getelementptr inbounds ptr, ptr %18, i64 10
  %20 = load ptr, ptr %19, align 8
  %21 = invoke noundef i32 %20(ptr noundef nonnull align 8 dereferenceable(64) %10)
          to label %22 unwind label %23

22:                                               ; preds = %17
  store i32 %21, ptr %2, align 4
  store i32 1, ptr %8, align 4
  br label %33

23:                                               ; preds = %27, %17
  %24 = landingpad { ptr, i32 }
          cleanup
  %25 = extractvalue { ptr, i32 } %24, 0
  store ptr %25, ptr %6, align 8
  %26 = extractvalue { ptr, i32 } %24, 1
  store i32 %26, ptr %7, align 4
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #15
  br label %35

27:                                               ; preds = %1
  %28 = call noundef ptr @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE4gptrB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %10)
  %29 = load i8, ptr %28, align 1
  %30 = call noundef i32 @_ZNSt3__111char_traitsIcE11to_int_typeB9nie220108Ec(i8 noundef %29) #15
  store i32 %30, ptr %9, align 4
  invoke void @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5gbumpB9nie220108Ei(ptr noundef nonnull align 8 dereferenceable(64) %10, i32 noundef 1)
          to label %31 unwind label %23

31:                                               ; preds = %27
  %32 = load i32, ptr %9, align 4
  store i32 %32, ptr %2, align 4
  store i32 1, ptr %8, align 4
  br label %33

33:                                               ; preds = %31, %22
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %4) #15
  %34 = load i32, ptr %2, align 4
  ret i32 %34

35:                                               ; preds = %23
  %36 = load ptr, ptr %6, align 8
  %37 = load i32, ptr %7, align 4
  %38 = insertvalue { ptr, i32 } poison, ptr %36, 0
  %39 = insertvalue { ptr, i32 } %38, i32 %37, 1
  resume { ptr, i32 } %39
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE15__gbump_ptrdiffB9nie220108El(ptr noundef nonnull align 8 dereferenceable(64) %0, i64 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::basic_streambuf", ptr %5, i32 0, i32 3
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %8, i64 %6
  store ptr %9, ptr %7, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__118__make_scope_guardB9nie220108IZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EENS_13__scope_guardIT_EES7_(ptr dead_on_unwind noalias writable sret(%"class.std::__1::__scope_guard.24") align 8 %0, ptr %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca %class.anon.25, align 8
  %5 = alloca %class.anon.25, align 8
  store ptr %0, ptr %3, align 8
  %6 = getelementptr inbounds nuw %class.anon.25, ptr %4, i32 0, i32 0
  store ptr %1, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 8 %4, i64 8, i1 false)
  %7 = getelementptr inbounds nuw %class.anon.25, ptr %5, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  call void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EC2B9nie220108ES5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %8)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__115basic_streambufIcNS_11char_traitsIcEEE5gbumpB9nie220108Ei(ptr noundef nonnull align 8 dereferenceable(64) %0, i32 noundef %1) #1 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  %7 = getelementptr inbounds nuw %"class.std::__1::basic_streambuf", ptr %5, i32 0, i32 3
  %8 = load ptr, ptr %7, align 8
  %9 = sext i32 %6 to i64
  %10 = getelementptr inbounds i8, ptr %8, i64 %9
  store ptr %10, ptr %7, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_ED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) unnamed_addr #1 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__scope_guard.24", ptr %3, i32 0, i32 0
  invoke void @_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %4)
          to label %5 unwind label %6

5:                                                ; preds = %1
  ret void

6:                                                ; preds = %1
  %7 = landingpad { ptr, i32 }
          catch ptr null
  %8 = extractvalue { ptr, i32 } %7, 0
  call void @__clang_call_terminate(ptr %8) #16
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__113__scope_guardIZNS_15basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvEUlvE_EC2B9nie220108ES5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr %1) unnamed_addr #1 comdat {
  %3 = alloca %class.anon.25, align 8
  %4 = alloca ptr, align 8
  %5 = getelementptr inbounds nuw %class.anon.25, ptr %3, i32 0, i32 0
  store ptr %1, ptr %5, align 8
  store ptr %0, ptr %4, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__scope_guard.24", ptr %6, i32 0, i32 0
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %3, i64 8, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__115basic_streambufIcNS_11char_traitsIcEEE6sbumpcB9nie220108EvENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(8) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.25, ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  call void @_ZNKSt3__115basic_streambufIcNS_11char_traitsIcEEE18__check_invariantsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(64) %5)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i32 @_ZNKSt3__18ios_base10exceptionsB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(136) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::ios_base", ptr %3, i32 0, i32 5
  %5 = load i32, ptr %4, align 4
  ret i32 %5
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i8 @_ZNKSt3__19basic_iosIcNS_11char_traitsIcEEE5widenB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(148) %0, i8 noundef %1) #0 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  %5 = alloca %"class.std::__1::locale", align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %8 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__18ios_base6getlocEv(ptr dead_on_unwind writable sret(%"class.std::__1::locale") align 8 %5, ptr noundef nonnull align 8 dereferenceable(136) %8)
  %9 = invoke noundef nonnull align 8 dereferenceable(25) ptr @_ZNSt3__19use_facetB9nie220108INS_5ctypeIcEEEERKT_RKNS_6localeE(ptr noundef nonnull align 8 dereferenceable(8) %5)
          to label %10 unwind label %14

10:                                               ; preds = %2
  %11 = load i8, ptr %4, align 1
  %12 = invoke noundef i8 @_ZNKSt3__15ctypeIcE5widenB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(25) %9, i8 noundef %11)
          to label %13 unwind label %14

13:                                               ; preds = %10
  call void @_ZNSt3__16localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  ret i8 %12

14:                                               ; preds = %10, %2
  %15 = landingpad { ptr, i32 }
          cleanup
  %16 = extractvalue { ptr, i32 } %15, 0
  store ptr %16, ptr %6, align 8
  %17 = extractvalue { ptr, i32 } %15, 1
  store i32 %17, ptr %7, align 4
  call void @_ZNSt3__16localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8) %5) #15
  br label %18

18:                                               ; preds = %14
  %19 = load ptr, ptr %6, align 8
  %20 = load i32, ptr %7, align 4
  %21 = insertvalue { ptr, i32 } poison, ptr %19, 0
  %22 = insertvalue { ptr, i32 } %21, i32 %20, 1
  resume { ptr, i32 } %22
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(25) ptr @_ZNSt3__19use_facetB9nie220108INS_5ctypeIcEEEERKT_RKNS_6localeE(ptr noundef nonnull align 8 dereferenceable(8) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %4 = call noundef ptr @_ZNKSt3__16locale9use_facetERNS0_2idE(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(12) @_ZNSt3__15ctypeIcE2idE)
  ret ptr %4
}

declare dso_local void @_ZNKSt3__18ios_base6getlocEv(ptr dead_on_unwind writable sret(%"class.std::__1::locale") align 8, ptr noundef nonnull align 8 dereferenceable(136)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i8 @_ZNKSt3__15ctypeIcE5widenB9nie220108Ec(ptr noundef nonnull align 8 dereferenceable(25) %0, i8 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i8, align 1
  store ptr %0, ptr %3, align 8
  store i8 %1, ptr %4, align 1
  %5 = load ptr, ptr %3, align 8
  %6 = load i8, ptr %4, align 1
  %7 = load ptr, ptr %5, align 8
  %8 = getelementptr inbounds ptr, ptr %7, i64 7
  %9 = load ptr, ptr %8, align 8
  %10 = call noundef i8 %9(ptr noundef nonnull align 8 dereferenceable(25) %5, i8 noundef %6)
  ret i8 %10
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__16localeD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #3

declare dso_local noundef ptr @_ZNKSt3__16locale9use_facetERNS0_2idE(ptr noundef nonnull align 8 dereferenceable(8), ptr noundef nonnull align 8 dereferenceable(12)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA14_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(14) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [14 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [14 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA14_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !56

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IPKcEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load ptr, ptr %6, align 8
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE13__range_beginB9nie220108ES4_(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %10 = load ptr, ptr %9, align 8
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE11__range_endB9nie220108ES4_(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE13__range_beginB9nie220108ES4_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIPKcS4_cLb1EE11__range_endB9nie220108ES4_(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !57

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108INS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEEEvRSA_RKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef ptr @_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE13__range_beginB9nie220108ERKS8_(ptr noundef nonnull align 8 dereferenceable(24) %6)
  %8 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %9 = call noundef ptr @_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE11__range_endB9nie220108ERKS8_(ptr noundef nonnull align 8 dereferenceable(24) %8)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %7, ptr noundef %9)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE13__range_beginB9nie220108ERKS8_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %4 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem20__is_pathable_stringINS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEEvE11__range_endB9nie220108ERKS8_(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %4 = call noundef ptr @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  %5 = load ptr, ptr %2, align 8, !nonnull !5, !align !6
  %6 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6lengthB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #15
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 %6
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6lengthB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i64 @_ZNKSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #15
  ret i64 %4
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA13_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(13) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [13 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [13 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA13_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !58

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

declare dso_local noundef nonnull align 8 dereferenceable(16) ptr @_ZNSt3__113basic_istreamIcNS_11char_traitsIcEEErsERm(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef nonnull align 8 dereferenceable(8)) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA2_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(2) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [2 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [2 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA2_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !59

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA7_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(7) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [7 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [7 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA7_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !60

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__14__fs10filesystem8_PathCVTIcE15__append_sourceB9nie220108IA1_cEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEERKT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8, !nonnull !5, !align !6
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = getelementptr inbounds [1 x i8], ptr %6, i64 0, i64 0
  %8 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %7)
  %9 = load ptr, ptr %4, align 8, !nonnull !5
  %10 = getelementptr inbounds [1 x i8], ptr %9, i64 0, i64 0
  %11 = call noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %10)
  call void @_ZNSt3__14__fs10filesystem8_PathCVTIcE14__append_rangeB9nie220108IPKcTnNS_9enable_ifIXsr31__has_forward_iterator_categoryIT_EE5valueEiE4typeELi0EEEvRNS_12basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEES8_S8_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE13__range_beginB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__14__fs10filesystem24__is_pathable_char_arrayIA1_cPccLb1EE11__range_endB9nie220108EPKc(ptr noundef %0) #1 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i8, align 1
  %4 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  store i8 0, ptr %3, align 1
  %5 = load ptr, ptr %2, align 8
  store ptr %5, ptr %4, align 8
  br label %6

6:                                                ; preds = %12, %1
  %7 = load ptr, ptr %4, align 8
  %8 = load i8, ptr %7, align 1
  %9 = zext i8 %8 to i32
  %10 = icmp ne i32 %9, 0
  br i1 %10, label %11, label %15

11:                                               ; preds = %6
  br label %12

12:                                               ; preds = %11
  %13 = load ptr, ptr %4, align 8
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 1
  store ptr %14, ptr %4, align 8
  br label %6, !llvm.loop !61

15:                                               ; preds = %6
  %16 = load ptr, ptr %4, align 8
  ret ptr %16
}

attributes #0 = { mustprogress noinline optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #1 = { mustprogress noinline nounwind optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #2 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #3 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { noinline noreturn nounwind sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #7 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { mustprogress noinline noreturn optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #9 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #11 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #12 = { noinline nounwind optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #13 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nounwind willreturn memory(none) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #15 = { nounwind }
attributes #16 = { noreturn nounwind }
attributes #17 = { noreturn }
attributes #18 = { nounwind willreturn memory(none) }
attributes #19 = { builtin allocsize(0) }
attributes #20 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 7, !"Dwarf Version", i32 4}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = !{!"clang version 22.1.8"}
!5 = !{}
!6 = !{i64 8}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = distinct !{!9, !8}
!10 = distinct !{!10, !8}
!11 = distinct !{!11, !8}
!12 = distinct !{!12, !8}
!13 = distinct !{!13, !8}
!14 = distinct !{!14, !8}
!15 = distinct !{!15, !8}
!16 = distinct !{!16, !8}
!17 = distinct !{!17, !8}
!18 = distinct !{!18, !8}
!19 = distinct !{!19, !8}
!20 = distinct !{!20, !8}
!21 = distinct !{!21, !8}
!22 = distinct !{!22, !8}
!23 = distinct !{!23, !8}
!24 = distinct !{!24, !8}
!25 = distinct !{!25, !8}
!26 = distinct !{!26, !8}
!27 = distinct !{!27, !8}
!28 = distinct !{!28, !8}
!29 = distinct !{!29, !8}
!30 = distinct !{!30, !8}
!31 = distinct !{!31, !8}
!32 = distinct !{!32, !8}
!33 = distinct !{!33, !8}
!34 = distinct !{!34, !8}
!35 = distinct !{!35, !8}
!36 = distinct !{!36, !8}
!37 = distinct !{!37, !8}
!38 = distinct !{!38, !8}
!39 = distinct !{!39, !8}
!40 = distinct !{!40, !8}
!41 = distinct !{!41, !8}
!42 = distinct !{!42, !8}
!43 = distinct !{!43, !8}
!44 = distinct !{!44, !8}
!45 = distinct !{!45, !8}
!46 = distinct !{!46, !8}
!47 = distinct !{!47, !8}
!48 = distinct !{!48, !8}
!49 = distinct !{!49, !8}
!50 = distinct !{!50, !8}
!51 = distinct !{!51, !8}
!52 = distinct !{!52, !8}
!53 = distinct !{!53, !8}
!54 = distinct !{!54, !8}
!55 = distinct !{!55, !8}
!56 = distinct !{!56, !8}
!57 = distinct !{!57, !8}
!58 = distinct !{!58, !8}
!59 = distinct !{!59, !8}
!60 = distinct !{!60, !8}
!61 = distinct !{!61, !8}
