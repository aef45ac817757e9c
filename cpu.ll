; ModuleID = 'src/system/cpu.cpp'
source_filename = "src/system/cpu.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux5.10.0-musl"

%"struct.qlstm::detail::system::HostCpu" = type <{ %"class.std::__1::basic_string", i8, i8, i8, i8, i8, i8, i8, i8 }>
%"class.std::__1::basic_string" = type { %struct.anon }
%struct.anon = type { %"union.std::__1::basic_string<char>::__rep" }
%"union.std::__1::basic_string<char>::__rep" = type { %"struct.std::__1::basic_string<char>::__long" }
%"struct.std::__1::basic_string<char>::__long" = type { %struct.anon.1, i64, ptr }
%struct.anon.1 = type { i64 }
%"class.std::__1::vector" = type { ptr, ptr, %struct.anon.2 }
%struct.anon.2 = type { ptr }
%"class.std::__1::vector<qlstm::Path>::__destroy_vector" = type { ptr }
%class.anon = type { ptr, ptr, ptr }
%class.anon.8 = type { ptr, ptr, ptr }
%"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction" = type { ptr, ptr, ptr }
%"class.std::__1::__split_buffer" = type { %"class.std::__1::__split_buffer_pointer_layout" }
%"class.std::__1::__split_buffer_pointer_layout" = type { ptr, ptr, ptr, %struct.anon.9 }
%struct.anon.9 = type { ptr }
%"struct.std::__1::__allocation_result" = type { ptr, i64 }
%"struct.std::__1::__less" = type { i8 }
%"struct.std::__1::integral_constant" = type { i8 }

$_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108ILi0EEEPKc = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEEC2B9nie220108Ev = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEED2B9nie220108Ev = comdat any

$_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc = comdat any

$_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ = comdat any

$_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorIN5qlstm4PathENS_9allocatorIS3_EEE12emplace_backIJS3_EEERS3_DpOT_EUlvE_ZNS7_IJS3_EEES8_SB_EUlvE0_EEvbT_T0_ = comdat any

$_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE_clEv = comdat any

$_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE0_clEv = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE30__emplace_back_assume_capacityB9nie220108IJS2_EEEvDpOT_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionC2B9nie220108ERS5_m = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE9constructB9nie220108IS3_JS3_ETnNS_9enable_ifIXnt17__has_construct_vIS4_PT_DpT0_EEiE4typeELi0EEEvRS4_S9_DpOSA_ = comdat any

$_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionD2B9nie220108Ev = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE19__annotate_increaseB9nie220108Em = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_ = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev = comdat any

$__clang_call_terminate = comdat any

$_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorIN5qlstm4PathEEEEEvPKvS6_S6_S6_ = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev = comdat any

$_ZNSt3__114__construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_ = comdat any

$_ZNSt3__112construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_ = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_shrinkB9nie220108Em = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE24__emplace_back_slow_pathIJS2_EEEPS2_DpOT_ = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE11__recommendB9nie220108Em = comdat any

$_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEEC2EmmRS4_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E3endB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_sentinelB9nie220108EPS3_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE26__swap_out_circular_bufferERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE = comdat any

$_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEED2Ev = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8max_sizeB9nie220108Ev = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE20__throw_length_errorB9nie220108Ev = comdat any

$_ZNSt3__13maxB9nie220108ImEERKT_S3_S3_ = comdat any

$_ZNSt3__13minB9nie220108ImEERKT_S3_S3_ = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE8max_sizeB9nie220108IS4_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS4_ = comdat any

$_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev = comdat any

$_ZNSt3__13minB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_ = comdat any

$_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_ = comdat any

$_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev = comdat any

$_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev = comdat any

$_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev = comdat any

$_ZNSt3__120__throw_length_errorB9nie220108EPKc = comdat any

$_ZNSt12length_errorC2B9nie220108EPKc = comdat any

$_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_EC2B9nie220108ERKS5_ = comdat any

$_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIN5qlstm4PathEEENS_16allocator_traitsIS4_EEEENS_19__allocation_resultINT0_7pointerENS8_9size_typeEEERT_m = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E15__get_allocatorB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E10__set_dataB9nie220108EPS3_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E11__front_capB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E17__set_valid_rangeB9nie220108EPS3_S8_ = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108Em = comdat any

$_ZNSt3__19allocatorIN5qlstm4PathEE8allocateB9nie220108Em = comdat any

$_ZNSt3__119__allocation_resultIPN5qlstm4PathEmEC2B9nie220108ES3_m = comdat any

$_ZSt28__throw_bad_array_new_lengthB9nie220108v = comdat any

$_ZNSt3__117__libcpp_allocateB9nie220108IN5qlstm4PathEEEPT_NS_15__element_countEm = comdat any

$_ZNSt3__124__is_overaligned_for_newB9nie220108Em = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_deleteB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev = comdat any

$_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorIN5qlstm4PathEEEPS3_EEvRT_T0_S8_S8_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__swap_layoutsB9nie220108ERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE = comdat any

$_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__annotate_newB9nie220108Em = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_sentinelB9nie220108Ev = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_capacityB9nie220108Ev = comdat any

$_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108EPS3_ = comdat any

$_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE10deallocateB9nie220108ERS4_PS3_m = comdat any

$_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E8capacityB9nie220108Ev = comdat any

$_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_ = comdat any

$_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_NS_17integral_constantIbLb0EEE = comdat any

$_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE7destroyB9nie220108IS3_TnNS_9enable_ifIXnt15__has_destroy_vIS4_PT_EEiE4typeELi0EEEvRS4_S9_ = comdat any

$_ZNSt3__112__destroy_atB9nie220108IN5qlstm4PathEEEvPT_ = comdat any

$_ZNSt3__19allocatorIN5qlstm4PathEE10deallocateB9nie220108EPS2_m = comdat any

$_ZNSt3__119__libcpp_deallocateB9nie220108IN5qlstm4PathEEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorC2B9nie220108ERS5_ = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorclB9nie220108Ev = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE5clearB9nie220108Ev = comdat any

$_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE22__base_destruct_at_endB9nie220108EPS2_ = comdat any

@.str = private unnamed_addr constant [4 x i8] c"CPU\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"vector\00", align 1
@_ZTISt12length_error = external dso_local constant ptr
@_ZTVSt12length_error = external dso_local unnamed_addr constant { [5 x ptr] }, align 8
@_ZTISt20bad_array_new_length = external dso_local constant ptr

@_ZN5qlstm6detail6system7HostCpuC1Ev = dso_local unnamed_addr alias void (ptr), ptr @_ZN5qlstm6detail6system7HostCpuC2Ev

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZN5qlstm6detail6system7HostCpuC2Ev(ptr noundef nonnull align 8 dereferenceable(31) %0) unnamed_addr #0 personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 0
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108ILi0EEEPKc(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef @.str)
  %7 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 1
  store i8 0, ptr %7, align 8
  %8 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 2
  store i8 0, ptr %8, align 1
  %9 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 3
  store i8 0, ptr %9, align 2
  %10 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 4
  store i8 0, ptr %10, align 1
  %11 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 5
  store i8 0, ptr %11, align 4
  %12 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 6
  store i8 0, ptr %12, align 1
  %13 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %5, i32 0, i32 7
  store i8 0, ptr %13, align 2
  invoke void @_ZN5qlstm6detail6system16ask_system_aboutERNS1_7HostCpuE(ptr noundef nonnull align 8 dereferenceable(31) %5)
          to label %14 unwind label %15

14:                                               ; preds = %1
  ret void

15:                                               ; preds = %1
  %16 = landingpad { ptr, i32 }
          cleanup
  %17 = extractvalue { ptr, i32 } %16, 0
  store ptr %17, ptr %3, align 8
  %18 = extractvalue { ptr, i32 } %16, 1
  store i32 %18, ptr %4, align 4
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #11
  br label %19

19:                                               ; preds = %15
  %20 = load ptr, ptr %3, align 8
  %21 = load i32, ptr %4, align 4
  %22 = insertvalue { ptr, i32 } poison, ptr %20, 0
  %23 = insertvalue { ptr, i32 } %22, i32 %21, 1
  resume { ptr, i32 } %23
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEEC2B9nie220108ILi0EEEPKc(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1) unnamed_addr #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %7 = getelementptr inbounds nuw %struct.anon, ptr %6, i32 0, i32 0
  %8 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %9 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %10 = getelementptr inbounds nuw %"class.std::__1::basic_string", ptr %5, i32 0, i32 0
  %11 = load ptr, ptr %4, align 8
  %12 = load ptr, ptr %4, align 8
  %13 = call noundef i64 @_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc(ptr noundef %12) #11
  call void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initEPKcm(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %11, i64 noundef %13)
  ret void
}

declare dso_local void @_ZN5qlstm6detail6system16ask_system_aboutERNS1_7HostCpuE(ptr noundef nonnull align 8 dereferenceable(31)) #1

declare dso_local i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind
declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEED1Ev(ptr noundef nonnull align 8 dereferenceable(24)) unnamed_addr #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define dso_local void @_ZNK5qlstm6detail6system7HostCpu5pathsEv(ptr dead_on_unwind noalias writable sret(%"class.std::__1::vector") align 8 %0, ptr noundef nonnull align 8 dereferenceable(31) %1) #0 personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i1, align 1
  %6 = alloca i32, align 4
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %15 = load ptr, ptr %4, align 8
  store i1 false, ptr %5, align 1
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #11
  %16 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 5
  %17 = load i8, ptr %16, align 4
  %18 = trunc i8 %17 to i1
  br i1 %18, label %19, label %25

19:                                               ; preds = %2
  store i32 10, ptr %6, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %6)
          to label %20 unwind label %21

20:                                               ; preds = %19
  br label %25

21:                                               ; preds = %59, %53, %47, %41, %35, %29, %19
  %22 = landingpad { ptr, i32 }
          cleanup
  %23 = extractvalue { ptr, i32 } %22, 0
  store ptr %23, ptr %7, align 8
  %24 = extractvalue { ptr, i32 } %22, 1
  store i32 %24, ptr %8, align 4
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #11
  br label %65

25:                                               ; preds = %20, %2
  %26 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 3
  %27 = load i8, ptr %26, align 2
  %28 = trunc i8 %27 to i1
  br i1 %28, label %29, label %31

29:                                               ; preds = %25
  store i32 4, ptr %9, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %9)
          to label %30 unwind label %21

30:                                               ; preds = %29
  br label %31

31:                                               ; preds = %30, %25
  %32 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 4
  %33 = load i8, ptr %32, align 1
  %34 = trunc i8 %33 to i1
  br i1 %34, label %35, label %37

35:                                               ; preds = %31
  store i32 6, ptr %10, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %10)
          to label %36 unwind label %21

36:                                               ; preds = %35
  br label %37

37:                                               ; preds = %36, %31
  %38 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 2
  %39 = load i8, ptr %38, align 1
  %40 = trunc i8 %39 to i1
  br i1 %40, label %41, label %43

41:                                               ; preds = %37
  store i32 7, ptr %11, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %11)
          to label %42 unwind label %21

42:                                               ; preds = %41
  br label %43

43:                                               ; preds = %42, %37
  %44 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 1
  %45 = load i8, ptr %44, align 8
  %46 = trunc i8 %45 to i1
  br i1 %46, label %47, label %49

47:                                               ; preds = %43
  store i32 3, ptr %12, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %12)
          to label %48 unwind label %21

48:                                               ; preds = %47
  br label %49

49:                                               ; preds = %48, %43
  %50 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 7
  %51 = load i8, ptr %50, align 2
  %52 = trunc i8 %51 to i1
  br i1 %52, label %53, label %55

53:                                               ; preds = %49
  store i32 12, ptr %13, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %13)
          to label %54 unwind label %21

54:                                               ; preds = %53
  br label %55

55:                                               ; preds = %54, %49
  %56 = getelementptr inbounds nuw %"struct.qlstm::detail::system::HostCpu", ptr %15, i32 0, i32 6
  %57 = load i8, ptr %56, align 1
  %58 = trunc i8 %57 to i1
  br i1 %58, label %59, label %61

59:                                               ; preds = %55
  store i32 11, ptr %14, align 4
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %14)
          to label %60 unwind label %21

60:                                               ; preds = %59
  br label %61

61:                                               ; preds = %60, %55
  store i1 true, ptr %5, align 1
  %62 = load i1, ptr %5, align 1
  br i1 %62, label %64, label %63

63:                                               ; preds = %61
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #11
  br label %64

64:                                               ; preds = %63, %61
  ret void

65:                                               ; preds = %21
  %66 = load ptr, ptr %7, align 8
  %67 = load i32, ptr %8, align 4
  %68 = insertvalue { ptr, i32 } poison, ptr %66, 0
  %69 = insertvalue { ptr, i32 } %68, i32 %67, 1
  resume { ptr, i32 } %69
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEEC2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #3 comdat {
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

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE9push_backB9nie220108EOS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef nonnull align 4 dereferenceable(4) ptr @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 4 dereferenceable(4) %6)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEED2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #3 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca %"class.std::__1::vector<qlstm::Path>::__destroy_vector", align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorC2B9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(8) %3, ptr noundef nonnull align 8 dereferenceable(24) %4)
          to label %5 unwind label %7

5:                                                ; preds = %1
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %3)
          to label %6 unwind label %7

6:                                                ; preds = %5
  ret void

7:                                                ; preds = %5, %1
  %8 = landingpad { ptr, i32 }
          catch ptr null
  %9 = extractvalue { ptr, i32 } %8, 0
  call void @__clang_call_terminate(ptr %9) #12
  unreachable
}

declare dso_local void @_ZNSt3__112basic_stringIcNS_11char_traitsIcEENS_9allocatorIcEEE6__initEPKcm(ptr noundef nonnull align 8 dereferenceable(24), ptr noundef, i64 noundef) #1

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__111char_traitsIcE6lengthB9nie220108EPKc(ptr noundef %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef i64 @_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_(ptr noundef %3) #11
  ret i64 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__118__constexpr_strlenB9nie220108IcEEmPKT_(ptr noundef %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call i64 @strlen(ptr noundef %3) #11
  ret i64 %4
}

; Function Attrs: nounwind
declare dso_local i64 @strlen(ptr noundef) #2

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 4 dereferenceable(4) ptr @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %class.anon, align 8
  %7 = alloca %class.anon.8, align 8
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
  %16 = getelementptr inbounds nuw %class.anon, ptr %6, i32 0, i32 0
  %17 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %17, ptr %16, align 8
  %18 = getelementptr inbounds nuw %class.anon, ptr %6, i32 0, i32 1
  store ptr %8, ptr %18, align 8
  %19 = getelementptr inbounds nuw %class.anon, ptr %6, i32 0, i32 2
  store ptr %5, ptr %19, align 8
  %20 = getelementptr inbounds nuw %class.anon.8, ptr %7, i32 0, i32 0
  store ptr %5, ptr %20, align 8
  %21 = getelementptr inbounds nuw %class.anon.8, ptr %7, i32 0, i32 1
  %22 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  store ptr %22, ptr %21, align 8
  %23 = getelementptr inbounds nuw %class.anon.8, ptr %7, i32 0, i32 2
  store ptr %8, ptr %23, align 8
  call void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorIN5qlstm4PathENS_9allocatorIS3_EEE12emplace_backIJS3_EEERS3_DpOT_EUlvE_ZNS7_IJS3_EEES8_SB_EUlvE0_EEvbT_T0_(i1 noundef %15, ptr dead_on_return noundef %6, ptr dead_on_return noundef %7)
  %24 = load ptr, ptr %5, align 8
  %25 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 1
  store ptr %24, ptr %25, align 8
  %26 = load ptr, ptr %5, align 8
  %27 = getelementptr inbounds i32, ptr %26, i64 -1
  ret ptr %27
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116__if_likely_elseB9nie220108IZNS_6vectorIN5qlstm4PathENS_9allocatorIS3_EEE12emplace_backIJS3_EEERS3_DpOT_EUlvE_ZNS7_IJS3_EEES8_SB_EUlvE0_EEvbT_T0_(i1 noundef %0, ptr dead_on_return noundef %1, ptr dead_on_return noundef %2) #0 comdat {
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
  call void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %1)
  br label %16

15:                                               ; preds = %11
  call void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %2)
  br label %16

16:                                               ; preds = %15, %14
  br label %23

17:                                               ; preds = %3
  %18 = load i8, ptr %4, align 1
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %21

20:                                               ; preds = %17
  call void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %1)
  br label %22

21:                                               ; preds = %17
  call void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %2)
  br label %22

22:                                               ; preds = %21, %20
  br label %23

23:                                               ; preds = %22, %16
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.is.constant.i1(i1) #4

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE_clEv(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon, ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %class.anon, ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE30__emplace_back_assume_capacityB9nie220108IJS2_EEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 4 dereferenceable(4) %7)
  %8 = getelementptr inbounds nuw %class.anon, ptr %3, i32 0, i32 2
  %9 = load ptr, ptr %8, align 8, !nonnull !5, !align !7
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i32, ptr %10, i32 1
  store ptr %11, ptr %9, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE12emplace_backIJS2_EEERS2_DpOT_ENKUlvE0_clEv(ptr noundef nonnull align 8 dereferenceable(24) %0) #0 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %class.anon.8, ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %class.anon.8, ptr %3, i32 0, i32 1
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %8 = call noundef ptr @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE24__emplace_back_slow_pathIJS2_EEEPS2_DpOT_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 4 dereferenceable(4) %7)
  %9 = getelementptr inbounds nuw %class.anon.8, ptr %3, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8, !nonnull !5, !align !7
  store ptr %8, ptr %10, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE30__emplace_back_assume_capacityB9nie220108IJS2_EEEvDpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %8 = load ptr, ptr %3, align 8
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionC2B9nie220108ERS5_m(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %8, i64 noundef 1)
  %9 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %8, i32 0, i32 2
  %10 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %5, i32 0, i32 1
  %11 = load ptr, ptr %10, align 8
  %12 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %11) #11
  %13 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE9constructB9nie220108IS3_JS3_ETnNS_9enable_ifIXnt17__has_construct_vIS4_PT_DpT0_EEiE4typeELi0EEEvRS4_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %9, ptr noundef %12, ptr noundef nonnull align 4 dereferenceable(4) %13)
          to label %14 unwind label %18

14:                                               ; preds = %2
  %15 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %5, i32 0, i32 1
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i32, ptr %16, i32 1
  store ptr %17, ptr %15, align 8
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  ret void

18:                                               ; preds = %2
  %19 = landingpad { ptr, i32 }
          cleanup
  %20 = extractvalue { ptr, i32 } %19, 0
  store ptr %20, ptr %6, align 8
  %21 = extractvalue { ptr, i32 } %19, 1
  store i32 %21, ptr %7, align 4
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  br label %22

22:                                               ; preds = %18
  %23 = load ptr, ptr %6, align 8
  %24 = load i32, ptr %7, align 4
  %25 = insertvalue { ptr, i32 } poison, ptr %23, 0
  %26 = insertvalue { ptr, i32 } %25, i32 %24, 1
  resume { ptr, i32 } %26
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionC2B9nie220108ERS5_m(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) %1, i64 noundef %2) unnamed_addr #3 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %7, i32 0, i32 0
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  store ptr %9, ptr %8, align 8
  %10 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %7, i32 0, i32 1
  %11 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  store ptr %13, ptr %10, align 8
  %14 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %7, i32 0, i32 2
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %15, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = load i64, ptr %6, align 8
  %19 = getelementptr inbounds nuw i32, ptr %17, i64 %18
  store ptr %19, ptr %14, align 8
  %20 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %7, i32 0, i32 0
  %21 = load ptr, ptr %20, align 8, !nonnull !5, !align !7
  %22 = load i64, ptr %6, align 8
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %21, i64 noundef %22) #11
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE9constructB9nie220108IS3_JS3_ETnNS_9enable_ifIXnt17__has_construct_vIS4_PT_DpT0_EEiE4typeELi0EEEvRS4_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, ptr noundef nonnull align 4 dereferenceable(4) %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %5, align 8
  %8 = load ptr, ptr %6, align 8, !nonnull !5, !align !6
  %9 = call noundef ptr @_ZNSt3__114__construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_(ptr noundef %7, ptr noundef nonnull align 4 dereferenceable(4) %8)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret ptr %3
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE21_ConstructTransactionD2B9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) unnamed_addr #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  %8 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %7, i32 0, i32 1
  store ptr %5, ptr %8, align 8
  %9 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 1
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 2
  %12 = load ptr, ptr %11, align 8
  %13 = icmp ne ptr %10, %12
  br i1 %13, label %14, label %27

14:                                               ; preds = %1
  %15 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %16 = load ptr, ptr %15, align 8, !nonnull !5, !align !7
  %17 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 2
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw %"struct.std::__1::vector<qlstm::Path>::_ConstructTransaction", ptr %3, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8, !nonnull !5, !align !7
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %20, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8
  %23 = ptrtoint ptr %18 to i64
  %24 = ptrtoint ptr %22 to i64
  %25 = sub i64 %23, %24
  %26 = sdiv exact i64 %25, 4
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %16, i64 noundef %26) #11
  br label %27

27:                                               ; preds = %14, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE19__annotate_increaseB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #3 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %7 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %8 = getelementptr inbounds nuw i32, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %10 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %11 = getelementptr inbounds nuw i32, ptr %9, i64 %10
  %12 = load i64, ptr %4, align 8
  %13 = getelementptr inbounds nuw i32, ptr %11, i64 %12
  invoke void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %13)
          to label %14 unwind label %15

14:                                               ; preds = %2
  ret void

15:                                               ; preds = %2
  %16 = landingpad { ptr, i32 }
          catch ptr null
  %17 = extractvalue { ptr, i32 } %16, 0
  call void @__clang_call_terminate(ptr %17) #12
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1, ptr noundef %2) #0 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #11
  %9 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #11
  %10 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %7) #11
  %11 = getelementptr inbounds nuw i32, ptr %9, i64 %10
  %12 = load ptr, ptr %5, align 8
  %13 = load ptr, ptr %6, align 8
  call void @_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorIN5qlstm4PathEEEEEvPKvS6_S6_S6_(ptr noundef %8, ptr noundef %11, ptr noundef %12, ptr noundef %13)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  %6 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %5) #11
  ret ptr %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat {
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
  %11 = sdiv exact i64 %10, 4
  ret i64 %11
}

; Function Attrs: noinline noreturn nounwind sspstrong uwtable
define linkonce_odr hidden void @__clang_call_terminate(ptr noundef %0) #5 comdat {
  %2 = call ptr @__cxa_begin_catch(ptr %0) #11
  call void @_ZSt9terminatev() #12
  unreachable
}

declare dso_local ptr @__cxa_begin_catch(ptr)

declare dso_local void @_ZSt9terminatev()

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__131__annotate_contiguous_containerB9nie220108INS_9allocatorIN5qlstm4PathEEEEEvPKvS6_S6_S6_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #3 comdat {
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
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat {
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
  %12 = sdiv exact i64 %11, 4
  ret i64 %12
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__114__construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_(ptr noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = call noundef ptr @_ZNSt3__112construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_(ptr noundef %5, ptr noundef nonnull align 4 dereferenceable(4) %6)
  ret ptr %7
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__112construct_atB9nie220108IN5qlstm4PathEJS2_EPS2_EEPT_S5_DpOT0_(ptr noundef %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #3 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  %7 = load i32, ptr %6, align 4
  store i32 %7, ptr %5, align 4
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #3 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %7 = load i64, ptr %4, align 8
  %8 = getelementptr inbounds nuw i32, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %10 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %11 = getelementptr inbounds nuw i32, ptr %9, i64 %10
  invoke void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
          to label %12 unwind label %13

12:                                               ; preds = %2
  ret void

13:                                               ; preds = %2
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #12
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE24__emplace_back_slow_pathIJS2_EEEPS2_DpOT_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 4 dereferenceable(4) %1) #0 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"class.std::__1::__split_buffer", align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %9 = load ptr, ptr %3, align 8
  %10 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #11
  %11 = add i64 %10, 1
  %12 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE11__recommendB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %9, i64 noundef %11)
  %13 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #11
  %14 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 2
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEEC2EmmRS4_(ptr noundef nonnull align 8 dereferenceable(32) %5, i64 noundef %12, i64 noundef %13, ptr noundef nonnull align 1 dereferenceable(1) %14)
  %15 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #11
  store ptr %15, ptr %6, align 8
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 2
  %17 = load ptr, ptr %6, align 8
  %18 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %17) #11
  %19 = load ptr, ptr %4, align 8, !nonnull !5, !align !6
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE9constructB9nie220108IS3_JS3_ETnNS_9enable_ifIXnt17__has_construct_vIS4_PT_DpT0_EEiE4typeELi0EEEvRS4_S9_DpOSA_(ptr noundef nonnull align 1 dereferenceable(1) %16, ptr noundef %18, ptr noundef nonnull align 4 dereferenceable(4) %19)
          to label %20 unwind label %26

20:                                               ; preds = %2
  %21 = load ptr, ptr %6, align 8
  %22 = getelementptr inbounds nuw i32, ptr %21, i32 1
  store ptr %22, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_sentinelB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %5, ptr noundef %22) #11
  invoke void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE26__swap_out_circular_bufferERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %9, ptr noundef nonnull align 8 dereferenceable(32) %5)
          to label %23 unwind label %26

23:                                               ; preds = %20
  %24 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %9, i32 0, i32 1
  %25 = load ptr, ptr %24, align 8
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #11
  ret ptr %25

26:                                               ; preds = %20, %2
  %27 = landingpad { ptr, i32 }
          cleanup
  %28 = extractvalue { ptr, i32 } %27, 0
  store ptr %28, ptr %7, align 8
  %29 = extractvalue { ptr, i32 } %27, 1
  store i32 %29, ptr %8, align 4
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %5) #11
  br label %30

30:                                               ; preds = %26
  %31 = load ptr, ptr %7, align 8
  %32 = load i32, ptr %8, align 4
  %33 = insertvalue { ptr, i32 } poison, ptr %31, 0
  %34 = insertvalue { ptr, i32 } %33, i32 %32, 1
  resume { ptr, i32 } %34
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE11__recommendB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #0 comdat {
  %3 = alloca i64, align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %9 = load ptr, ptr %4, align 8
  %10 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #11
  store i64 %10, ptr %6, align 8
  %11 = load i64, ptr %5, align 8
  %12 = load i64, ptr %6, align 8
  %13 = icmp ugt i64 %11, %12
  br i1 %13, label %14, label %15

14:                                               ; preds = %2
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE20__throw_length_errorB9nie220108Ev() #13
  unreachable

15:                                               ; preds = %2
  %16 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %9) #11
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
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEEC2EmmRS4_(ptr noundef nonnull align 8 dereferenceable(32) %0, i64 noundef %1, i64 noundef %2, ptr noundef nonnull align 1 dereferenceable(1) %3) unnamed_addr #0 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = alloca ptr, align 8
  %9 = alloca %"struct.std::__1::__allocation_result", align 8
  %10 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store i64 %1, ptr %6, align 8
  store i64 %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %11 = load ptr, ptr %5, align 8
  %12 = load ptr, ptr %8, align 8, !nonnull !5
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_EC2B9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef nonnull align 1 dereferenceable(1) %12)
  %13 = load i64, ptr %6, align 8
  %14 = icmp ugt i64 %13, 0
  br i1 %14, label %15, label %23

15:                                               ; preds = %4
  %16 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %11) #11
  %17 = load i64, ptr %6, align 8
  %18 = call [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIN5qlstm4PathEEENS_16allocator_traitsIS4_EEEENS_19__allocation_resultINT0_7pointerENS8_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %16, i64 noundef %17)
  store [2 x i64] %18, ptr %9, align 8
  %19 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %9, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E10__set_dataB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef %20) #11
  %21 = getelementptr inbounds nuw %"struct.std::__1::__allocation_result", ptr %9, i32 0, i32 1
  %22 = load i64, ptr %21, align 8
  store i64 %22, ptr %6, align 8
  br label %23

23:                                               ; preds = %15, %4
  %24 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %11) #11
  %25 = load i64, ptr %7, align 8
  %26 = getelementptr inbounds nuw i32, ptr %24, i64 %25
  store ptr %26, ptr %10, align 8
  %27 = load ptr, ptr %10, align 8
  %28 = load ptr, ptr %10, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E17__set_valid_rangeB9nie220108EPS3_S8_(ptr noundef nonnull align 8 dereferenceable(32) %11, ptr noundef %27, ptr noundef %28) #11
  %29 = load i64, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(32) %11, i64 noundef %29) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_sentinelB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #3 comdat {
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
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE26__swap_out_circular_bufferERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #11
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %8 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %7) #11
  %9 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #11
  %10 = sub i64 0, %9
  %11 = getelementptr inbounds i32, ptr %8, i64 %10
  store ptr %11, ptr %5, align 8
  %12 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 2
  %13 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 0
  %14 = load ptr, ptr %13, align 8
  %15 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %14) #11
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %17) #11
  %19 = load ptr, ptr %5, align 8
  %20 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %19) #11
  call void @_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorIN5qlstm4PathEEEPS3_EEvRT_T0_S8_S8_(ptr noundef nonnull align 1 dereferenceable(1) %12, ptr noundef %15, ptr noundef %18, ptr noundef %20)
  %21 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %22 = load ptr, ptr %5, align 8
  %23 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %24 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %23) #11
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E17__set_valid_rangeB9nie220108EPS3_S8_(ptr noundef nonnull align 8 dereferenceable(32) %21, ptr noundef %22, ptr noundef %24) #11
  %25 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 0
  %26 = load ptr, ptr %25, align 8
  %27 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  store ptr %26, ptr %27, align 8
  %28 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__swap_layoutsB9nie220108ERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %6, ptr noundef nonnull align 8 dereferenceable(32) %28)
  %29 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %30 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %31 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %30) #11
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E10__set_dataB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %29, ptr noundef %31) #11
  %32 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %6) #11
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %6, i64 noundef %32) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEED2Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) unnamed_addr #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  %4 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  %5 = icmp ne ptr %4, null
  br i1 %5, label %6, label %10

6:                                                ; preds = %1
  %7 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  %8 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  %9 = call noundef i64 @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  call void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE10deallocateB9nie220108ERS4_PS3_m(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %8, i64 noundef %9) #11
  br label %10

10:                                               ; preds = %6, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8max_sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %5 = load ptr, ptr %2, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %5, i32 0, i32 2
  %7 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE8max_sizeB9nie220108IS4_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS4_(ptr noundef nonnull align 1 dereferenceable(1) %6) #11
  store i64 %7, ptr %3, align 8
  %8 = call noundef i64 @_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev() #11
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
  call void @__clang_call_terminate(ptr %14) #12
  unreachable
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE20__throw_length_errorB9nie220108Ev() #6 comdat {
  call void @_ZNSt3__120__throw_length_errorB9nie220108EPKc(ptr noundef @.str.1) #13
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::__less", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8, !nonnull !5, !align !7
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %8 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  %11 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %7, i64 %10)
  ret ptr %11
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImEERKT_S3_S3_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::__less", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8, !nonnull !5, !align !7
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %8 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  %11 = call noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13minB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %6, ptr noundef nonnull align 8 dereferenceable(8) %7, i64 %10)
  ret ptr %11
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE8max_sizeB9nie220108IS4_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS4_(ptr noundef nonnull align 1 dereferenceable(1) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = call noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #11
  %4 = udiv i64 %3, 4
  ret i64 %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__114numeric_limitsIlE3maxB9nie220108Ev() #3 comdat {
  %1 = call noundef i64 @_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev() #11
  ret i64 %1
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
  %9 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  %10 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  %11 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %10)
  br i1 %11, label %12, label %14

12:                                               ; preds = %3
  %13 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  br label %16

14:                                               ; preds = %3
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  br label %16

16:                                               ; preds = %14, %12
  %17 = phi ptr [ %13, %12 ], [ %15, %14 ]
  ret ptr %17
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, ptr noundef nonnull align 8 dereferenceable(8) %2) #3 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store ptr %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  %9 = load i64, ptr %8, align 8
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  %11 = load i64, ptr %10, align 8
  %12 = icmp ult i64 %9, %11
  ret i1 %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__114numeric_limitsImE3maxB9nie220108Ev() #3 comdat {
  %1 = call noundef i64 @_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev() #11
  ret i64 %1
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__123__libcpp_numeric_limitsImLb1EE3maxB9nie220108Ev() #3 comdat {
  ret i64 -1
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNSt3__123__libcpp_numeric_limitsIlLb1EE3maxB9nie220108Ev() #3 comdat {
  ret i64 9223372036854775807
}

; Function Attrs: mustprogress noinline noreturn optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__120__throw_length_errorB9nie220108EPKc(ptr noundef %0) #6 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
  %5 = call ptr @__cxa_allocate_exception(i64 16) #11
  %6 = load ptr, ptr %2, align 8
  invoke void @_ZNSt12length_errorC2B9nie220108EPKc(ptr noundef nonnull align 8 dereferenceable(16) %5, ptr noundef %6)
          to label %7 unwind label %8

7:                                                ; preds = %1
  call void @__cxa_throw(ptr %5, ptr @_ZTISt12length_error, ptr @_ZNSt12length_errorD1Ev) #13
  unreachable

8:                                                ; preds = %1
  %9 = landingpad { ptr, i32 }
          cleanup
  %10 = extractvalue { ptr, i32 } %9, 0
  store ptr %10, ptr %3, align 8
  %11 = extractvalue { ptr, i32 } %9, 1
  store i32 %11, ptr %4, align 4
  call void @__cxa_free_exception(ptr %5) #11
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
declare dso_local void @_ZNSt12length_errorD1Ev(ptr noundef nonnull align 8 dereferenceable(16)) unnamed_addr #2

declare dso_local void @__cxa_throw(ptr, ptr, ptr)

declare dso_local void @_ZNSt11logic_errorC2EPKc(ptr noundef nonnull align 8 dereferenceable(16), ptr noundef) unnamed_addr #1

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 8 dereferenceable(8) ptr @_ZNSt3__13maxB9nie220108ImNS_6__lessIvvEEEERKT_S5_S5_T0_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(8) %1, i64 %2) #3 comdat {
  %4 = alloca %"struct.std::__1::__less", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = getelementptr inbounds nuw %"struct.std::__1::__less", ptr %4, i32 0, i32 0
  %8 = trunc i64 %2 to i8
  store i8 %8, ptr %7, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %9 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  %10 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  %11 = call noundef i1 @_ZNKSt3__16__lessIvvEclB9nie220108ImmEEbRKT_RKT0_(ptr noundef nonnull align 1 dereferenceable(1) %4, ptr noundef nonnull align 8 dereferenceable(8) %9, ptr noundef nonnull align 8 dereferenceable(8) %10)
  br i1 %11, label %12, label %14

12:                                               ; preds = %3
  %13 = load ptr, ptr %6, align 8, !nonnull !5, !align !7
  br label %16

14:                                               ; preds = %3
  %15 = load ptr, ptr %5, align 8, !nonnull !5, !align !7
  br label %16

16:                                               ; preds = %14, %12
  %17 = phi ptr [ %13, %12 ], [ %15, %14 ]
  ret ptr %17
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_EC2B9nie220108ERKS5_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef nonnull align 1 dereferenceable(1) %1) unnamed_addr #3 comdat {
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
  %10 = getelementptr inbounds nuw %struct.anon.9, ptr %9, i32 0, i32 0
  store ptr null, ptr %10, align 8
  %11 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %12 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %13 = load ptr, ptr %4, align 8, !nonnull !5
  %14 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local [2 x i64] @_ZNSt3__119__allocate_at_leastB9nie220108INS_9allocatorIN5qlstm4PathEEENS_16allocator_traitsIS4_EEEENS_19__allocation_resultINT0_7pointerENS8_9size_typeEEERT_m(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca %"struct.std::__1::__allocation_result", align 8
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %6 = load ptr, ptr %4, align 8, !nonnull !5
  %7 = load i64, ptr %5, align 8
  %8 = call noundef ptr @_ZNSt3__19allocatorIN5qlstm4PathEE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %6, i64 noundef %7)
  %9 = load i64, ptr %5, align 8
  call void @_ZNSt3__119__allocation_resultIPN5qlstm4PathEmEC2B9nie220108ES3_m(ptr noundef nonnull align 8 dereferenceable(16) %3, ptr noundef %8, i64 noundef %9)
  %10 = load [2 x i64], ptr %3, align 8
  ret [2 x i64] %10
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  ret ptr %4
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E10__set_dataB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #3 comdat {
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
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E11__front_capB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E17__set_valid_rangeB9nie220108EPS3_S8_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1, ptr noundef %2) #3 comdat {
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
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(32) %0, i64 noundef %1) #3 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i64, ptr %4, align 8
  %9 = getelementptr inbounds nuw i32, ptr %7, i64 %8
  %10 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %11 = getelementptr inbounds nuw %struct.anon.9, ptr %10, i32 0, i32 0
  store ptr %9, ptr %11, align 8
  ret void
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__19allocatorIN5qlstm4PathEE8allocateB9nie220108Em(ptr noundef nonnull align 1 dereferenceable(1) %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load i64, ptr %4, align 8
  %7 = call noundef i64 @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE8max_sizeB9nie220108IS4_TnNS_9enable_ifIXnt16__has_max_size_vIKT_EEiE4typeELi0EEEmRKS4_(ptr noundef nonnull align 1 dereferenceable(1) %5) #11
  %8 = icmp ugt i64 %6, %7
  br i1 %8, label %9, label %10

9:                                                ; preds = %2
  call void @_ZSt28__throw_bad_array_new_lengthB9nie220108v() #13
  unreachable

10:                                               ; preds = %2
  %11 = load i64, ptr %4, align 8
  %12 = call noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108IN5qlstm4PathEEEPT_NS_15__element_countEm(i64 noundef %11, i64 noundef 4)
  ret ptr %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__allocation_resultIPN5qlstm4PathEmEC2B9nie220108ES3_m(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #3 comdat {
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
define linkonce_odr dso_local void @_ZSt28__throw_bad_array_new_lengthB9nie220108v() #6 comdat {
  %1 = call ptr @__cxa_allocate_exception(i64 8) #11
  call void @_ZNSt20bad_array_new_lengthC1Ev(ptr noundef nonnull align 8 dereferenceable(8) %1) #11
  call void @__cxa_throw(ptr %1, ptr @_ZTISt20bad_array_new_length, ptr @_ZNSt20bad_array_new_lengthD1Ev) #13
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__117__libcpp_allocateB9nie220108IN5qlstm4PathEEEPT_NS_15__element_countEm(i64 noundef %0, i64 noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  store i64 %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  %7 = load i64, ptr %4, align 8
  %8 = mul i64 %7, 4
  store i64 %8, ptr %6, align 8
  %9 = load i64, ptr %5, align 8
  %10 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %9) #11
  br i1 %10, label %11, label %15

11:                                               ; preds = %2
  %12 = load i64, ptr %6, align 8
  %13 = load i64, ptr %5, align 8
  %14 = call noalias noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef %12, i64 noundef %13) #14
  call void @llvm.assume(i1 true) [ "align"(ptr %14, i64 %13) ]
  store ptr %14, ptr %3, align 8
  br label %18

15:                                               ; preds = %2
  %16 = load i64, ptr %6, align 8
  %17 = call noalias noundef nonnull ptr @_Znwm(i64 noundef %16) #14
  store ptr %17, ptr %3, align 8
  br label %18

18:                                               ; preds = %15, %11
  %19 = load ptr, ptr %3, align 8
  ret ptr %19
}

; Function Attrs: nounwind
declare dso_local void @_ZNSt20bad_array_new_lengthC1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #2

; Function Attrs: nounwind
declare dso_local void @_ZNSt20bad_array_new_lengthD1Ev(ptr noundef nonnull align 8 dereferenceable(8)) unnamed_addr #2

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %0) #3 comdat {
  %2 = alloca i64, align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = icmp ugt i64 %3, 16
  ret i1 %4
}

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @_ZnwmSt11align_val_t(i64 noundef, i64 noundef) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #8

; Function Attrs: nobuiltin allocsize(0)
declare dso_local noundef nonnull ptr @_Znwm(i64 noundef) #7

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat personality ptr @__gxx_personality_v0 {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11
  %5 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11
  %6 = getelementptr inbounds nuw i32, ptr %4, i64 %5
  %7 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11
  %8 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %3) #11
  %9 = getelementptr inbounds nuw i32, ptr %7, i64 %8
  invoke void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef %6, ptr noundef %9)
          to label %10 unwind label %11

10:                                               ; preds = %1
  ret void

11:                                               ; preds = %1
  %12 = landingpad { ptr, i32 }
          catch ptr null
  %13 = extractvalue { ptr, i32 } %12, 0
  call void @__clang_call_terminate(ptr %13) #12
  unreachable
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 1
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__134__uninitialized_allocator_relocateB9nie220108INS_9allocatorIN5qlstm4PathEEEPS3_EEvRT_T0_S8_S8_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #3 comdat {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store ptr %2, ptr %7, align 8
  store ptr %3, ptr %8, align 8
  %9 = load ptr, ptr %8, align 8
  %10 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %9) #11
  %11 = load ptr, ptr %6, align 8
  %12 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %11) #11
  %13 = load ptr, ptr %7, align 8
  %14 = load ptr, ptr %6, align 8
  %15 = ptrtoint ptr %13 to i64
  %16 = ptrtoint ptr %14 to i64
  %17 = sub i64 %15, %16
  %18 = sdiv exact i64 %17, 4
  %19 = mul i64 4, %18
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %10, ptr align 4 %12, i64 %19, i1 false)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__swap_layoutsB9nie220108ERNS_14__split_bufferIS2_S4_NS_29__split_buffer_pointer_layoutEEE(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(32) %1) #3 comdat {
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
  %19 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %20 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %19) #11
  store ptr %20, ptr %8, align 8
  %21 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %22 = call noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_sentinelB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %21) #11
  store ptr %22, ptr %9, align 8
  %23 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %24 = call noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %23) #11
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
  %32 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %33 = load ptr, ptr %5, align 8
  %34 = load ptr, ptr %6, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E17__set_valid_rangeB9nie220108EPS3_S8_(ptr noundef nonnull align 8 dereferenceable(32) %32, ptr noundef %33, ptr noundef %34) #11
  %35 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %36 = load ptr, ptr %7, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %35, ptr noundef %36) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE14__annotate_newB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %0, i64 noundef %1) #3 comdat personality ptr @__gxx_personality_v0 {
  %3 = alloca ptr, align 8
  %4 = alloca i64, align 8
  store ptr %0, ptr %3, align 8
  store i64 %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %7 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %8 = getelementptr inbounds nuw i32, ptr %6, i64 %7
  %9 = call noundef ptr @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4dataB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %5) #11
  %10 = load i64, ptr %4, align 8
  %11 = getelementptr inbounds nuw i32, ptr %9, i64 %10
  invoke void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE31__annotate_contiguous_containerB9nie220108EPKvS7_(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef %8, ptr noundef %11)
          to label %12 unwind label %13

12:                                               ; preds = %2
  ret void

13:                                               ; preds = %2
  %14 = landingpad { ptr, i32 }
          catch ptr null
  %15 = extractvalue { ptr, i32 } %14, 0
  call void @__clang_call_terminate(ptr %15) #12
  unreachable
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_sentinelB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 2
  %5 = load ptr, ptr %4, align 8
  ret ptr %5
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef ptr @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__raw_capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  %5 = getelementptr inbounds nuw %struct.anon.9, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  ret ptr %6
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_capacityB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #3 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = load ptr, ptr %4, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %5, i32 0, i32 3
  %8 = getelementptr inbounds nuw %struct.anon.9, ptr %7, i32 0, i32 0
  store ptr %6, ptr %8, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E5beginB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %3) #11
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_(ptr noundef nonnull align 8 dereferenceable(32) %3, ptr noundef %4) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE10deallocateB9nie220108ERS4_PS3_m(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #3 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8, !nonnull !5
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__19allocatorIN5qlstm4PathEE10deallocateB9nie220108EPS2_m(ptr noundef nonnull align 1 dereferenceable(1) %7, ptr noundef %8, i64 noundef %9) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local noundef i64 @_ZNKSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 3
  %5 = getelementptr inbounds nuw %struct.anon.9, ptr %4, i32 0, i32 0
  %6 = load ptr, ptr %5, align 8
  %7 = getelementptr inbounds nuw %"class.std::__1::__split_buffer_pointer_layout", ptr %3, i32 0, i32 0
  %8 = load ptr, ptr %7, align 8
  %9 = ptrtoint ptr %6 to i64
  %10 = ptrtoint ptr %8 to i64
  %11 = sub i64 %9, %10
  %12 = sdiv exact i64 %11, 4
  ret i64 %12
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1) #3 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  %5 = alloca %"struct.std::__1::integral_constant", align 1
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %6 = load ptr, ptr %3, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %5, i32 0, i32 0
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i64
  call void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_NS_17integral_constantIbLb0EEE(ptr noundef nonnull align 8 dereferenceable(32) %6, ptr noundef %7, i64 %10) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__114__split_bufferIN5qlstm4PathENS_9allocatorIS2_EENS_29__split_buffer_pointer_layoutEE17__destruct_at_endB9nie220108EPS2_NS_17integral_constantIbLb0EEE(ptr noundef nonnull align 8 dereferenceable(32) %0, ptr noundef %1, i64 %2) #3 comdat personality ptr @__gxx_personality_v0 {
  %4 = alloca %"struct.std::__1::integral_constant", align 1
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = getelementptr inbounds nuw %"struct.std::__1::integral_constant", ptr %4, i32 0, i32 0
  %9 = trunc i64 %2 to i8
  store i8 %9, ptr %8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  %10 = load ptr, ptr %5, align 8
  %11 = call noundef ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E3endB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %10) #11
  store ptr %11, ptr %7, align 8
  br label %12

12:                                               ; preds = %21, %3
  %13 = load ptr, ptr %6, align 8
  %14 = load ptr, ptr %7, align 8
  %15 = icmp ne ptr %13, %14
  br i1 %15, label %16, label %22

16:                                               ; preds = %12
  %17 = call noundef nonnull align 1 dereferenceable(1) ptr @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E15__get_allocatorB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(32) %10) #11
  %18 = load ptr, ptr %7, align 8
  %19 = getelementptr inbounds i32, ptr %18, i32 -1
  store ptr %19, ptr %7, align 8
  %20 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %19) #11
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE7destroyB9nie220108IS3_TnNS_9enable_ifIXnt15__has_destroy_vIS4_PT_EEiE4typeELi0EEEvRS4_S9_(ptr noundef nonnull align 1 dereferenceable(1) %17, ptr noundef %20)
          to label %21 unwind label %24

21:                                               ; preds = %16
  br label %12, !llvm.loop !8

22:                                               ; preds = %12
  %23 = load ptr, ptr %7, align 8
  call void @_ZNSt3__129__split_buffer_pointer_layoutINS_14__split_bufferIN5qlstm4PathENS_9allocatorIS3_EES0_EES3_S5_E14__set_sentinelB9nie220108EPS3_(ptr noundef nonnull align 8 dereferenceable(32) %10, ptr noundef %23) #11
  ret void

24:                                               ; preds = %16
  %25 = landingpad { ptr, i32 }
          catch ptr null
  %26 = extractvalue { ptr, i32 } %25, 0
  call void @__clang_call_terminate(ptr %26) #12
  unreachable
}

; Function Attrs: mustprogress noinline optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE7destroyB9nie220108IS3_TnNS_9enable_ifIXnt15__has_destroy_vIS4_PT_EEiE4typeELi0EEEvRS4_S9_(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1) #0 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %4, align 8
  call void @_ZNSt3__112__destroy_atB9nie220108IN5qlstm4PathEEEvPT_(ptr noundef %5)
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__112__destroy_atB9nie220108IN5qlstm4PathEEEvPT_(ptr noundef %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__19allocatorIN5qlstm4PathEE10deallocateB9nie220108EPS2_m(ptr noundef nonnull align 1 dereferenceable(1) %0, ptr noundef %1, i64 noundef %2) #3 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca ptr, align 8
  %6 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store ptr %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %7 = load ptr, ptr %4, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = load i64, ptr %6, align 8
  call void @_ZNSt3__119__libcpp_deallocateB9nie220108IN5qlstm4PathEEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %8, i64 noundef %9, i64 noundef 4) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__119__libcpp_deallocateB9nie220108IN5qlstm4PathEEEvPNS_15__type_identityIT_E4typeENS_15__element_countEm(ptr noundef %0, i64 noundef %1, i64 noundef %2) #3 comdat {
  %4 = alloca ptr, align 8
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  store ptr %0, ptr %4, align 8
  store i64 %1, ptr %5, align 8
  store i64 %2, ptr %6, align 8
  %8 = load i64, ptr %5, align 8
  %9 = mul i64 %8, 4
  store i64 %9, ptr %7, align 8
  %10 = load i64, ptr %6, align 8
  %11 = call noundef i1 @_ZNSt3__124__is_overaligned_for_newB9nie220108Em(i64 noundef %10) #11
  br i1 %11, label %12, label %16

12:                                               ; preds = %3
  %13 = load ptr, ptr %4, align 8
  %14 = load i64, ptr %7, align 8
  %15 = load i64, ptr %6, align 8
  call void @_ZdlPvmSt11align_val_t(ptr noundef %13, i64 noundef %14, i64 noundef %15) #15
  br label %19

16:                                               ; preds = %3
  %17 = load ptr, ptr %4, align 8
  %18 = load i64, ptr %7, align 8
  call void @_ZdlPvm(ptr noundef %17, i64 noundef %18) #15
  br label %19

19:                                               ; preds = %16, %12
  ret void
}

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPvmSt11align_val_t(ptr noundef, i64 noundef, i64 noundef) #10

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPvm(ptr noundef, i64 noundef) #10

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorC2B9nie220108ERS5_(ptr noundef nonnull align 8 dereferenceable(8) %0, ptr noundef nonnull align 8 dereferenceable(24) %1) unnamed_addr #3 comdat {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  %5 = load ptr, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  store ptr %7, ptr %6, align 8
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE16__destroy_vectorclB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(8) %0) #3 comdat {
  %2 = alloca ptr, align 8
  store ptr %0, ptr %2, align 8
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %5 = load ptr, ptr %4, align 8, !nonnull !5, !align !7
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %5, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = icmp ne ptr %7, null
  br i1 %8, label %9, label %24

9:                                                ; preds = %1
  %10 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %11 = load ptr, ptr %10, align 8, !nonnull !5, !align !7
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %11) #11
  %12 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8, !nonnull !5, !align !7
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_deleteB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %13) #11
  %14 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %15 = load ptr, ptr %14, align 8, !nonnull !5, !align !7
  %16 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %15, i32 0, i32 2
  %17 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %18 = load ptr, ptr %17, align 8, !nonnull !5, !align !7
  %19 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %18, i32 0, i32 0
  %20 = load ptr, ptr %19, align 8
  %21 = getelementptr inbounds nuw %"class.std::__1::vector<qlstm::Path>::__destroy_vector", ptr %3, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8, !nonnull !5, !align !7
  %23 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE8capacityB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %22) #11
  call void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE10deallocateB9nie220108ERS4_PS3_m(ptr noundef nonnull align 1 dereferenceable(1) %16, ptr noundef %20, i64 noundef %23) #11
  br label %24

24:                                               ; preds = %9, %1
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE5clearB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %0) #3 comdat {
  %2 = alloca ptr, align 8
  %3 = alloca i64, align 8
  store ptr %0, ptr %2, align 8
  %4 = load ptr, ptr %2, align 8
  %5 = call noundef i64 @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE4sizeB9nie220108Ev(ptr noundef nonnull align 8 dereferenceable(24) %4) #11
  store i64 %5, ptr %3, align 8
  %6 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %4, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  call void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE22__base_destruct_at_endB9nie220108EPS2_(ptr noundef nonnull align 8 dereferenceable(24) %4, ptr noundef %7) #11
  %8 = load i64, ptr %3, align 8
  call void @_ZNKSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE17__annotate_shrinkB9nie220108Em(ptr noundef nonnull align 8 dereferenceable(24) %4, i64 noundef %8) #11
  ret void
}

; Function Attrs: mustprogress noinline nounwind optnone sspstrong uwtable
define linkonce_odr dso_local void @_ZNSt3__16vectorIN5qlstm4PathENS_9allocatorIS2_EEE22__base_destruct_at_endB9nie220108EPS2_(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef %1) #3 comdat personality ptr @__gxx_personality_v0 {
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
  %16 = getelementptr inbounds i32, ptr %15, i32 -1
  store ptr %16, ptr %5, align 8
  %17 = call noundef ptr @_ZNSt3__112__to_addressB9nie220108IN5qlstm4PathEEEPT_S4_(ptr noundef %16) #11
  invoke void @_ZNSt3__116allocator_traitsINS_9allocatorIN5qlstm4PathEEEE7destroyB9nie220108IS3_TnNS_9enable_ifIXnt15__has_destroy_vIS4_PT_EEiE4typeELi0EEEvRS4_S9_(ptr noundef nonnull align 1 dereferenceable(1) %14, ptr noundef %17)
          to label %18 unwind label %22

18:                                               ; preds = %13
  br label %9, !llvm.loop !10

19:                                               ; preds = %9
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds nuw %"class.std::__1::vector", ptr %6, i32 0, i32 1
  store ptr %20, ptr %21, align 8
  ret void

22:                                               ; preds = %13
  %23 = landingpad { ptr, i32 }
          catch ptr null
  %24 = extractvalue { ptr, i32 } %23, 0
  call void @__clang_call_terminate(ptr %24) #12
  unreachable
}

attributes #0 = { mustprogress noinline optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #1 = { "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #2 = { nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #3 = { mustprogress noinline nounwind optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { noinline noreturn nounwind sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #6 = { mustprogress noinline noreturn optnone sspstrong uwtable "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #7 = { nobuiltin allocsize(0) "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #9 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { nobuiltin nounwind "frame-pointer"="non-leaf-no-reserve" "no-trapping-math"="true" "stack-protector-buffer-size"="4" "target-cpu"="generic" "target-features"="+enable-select-opt,+ete,+fp-armv8,+fuse-adrp-add,+fuse-aes,+neon,+trbe,+use-postra-scheduler,-CONTEXTIDREL2,-a320,-addr-lsl-slow-14,-aes,-aggressive-fma,-aggressive-interleaving,-alternate-sextload-cvt-f32-pattern,-altnzcv,-alu-lsl-fast,-am,-amvs,-arith-bcc-fusion,-arith-cbz-fusion,-ascend-store-address,-avoid-ldapur,-balance-fp-ops,-bf16,-brbe,-bti,-btie,-call-saved-x10,-call-saved-x11,-call-saved-x12,-call-saved-x13,-call-saved-x14,-call-saved-x15,-call-saved-x18,-call-saved-x8,-call-saved-x9,-ccdp,-ccidx,-ccpp,-chk,-clrbhb,-cmh,-cmp-bcc-fusion,-cmpbr,-complxnum,-cpa,-crc,-crypto,-cssc,-d128,-disable-fast-inc-vl,-disable-latency-sched-heuristic,-disable-ldp,-disable-maximize-scalable-bandwidth,-disable-stp,-disable-unpredicated-ld-st-lower,-dit,-dotprod,-ecv,-el2vmsa,-el3,-execute-only,-exynos-cheap-as-move,-f16f32dot,-f16f32mm,-f16mm,-f32mm,-f64mm,-f8f16mm,-f8f32mm,-faminmax,-fgt,-fix-cortex-a53-835769,-flagm,-fmv,-force-32bit-jump-tables,-fp16fml,-fp8,-fp8dot2,-fp8dot4,-fp8fma,-fpac,-fprcvt,-fptoint,-fujitsu-monaka,-fullfp16,-fuse-address,-fuse-addsub-2reg-const1,-fuse-arith-logic,-fuse-crypto-eor,-fuse-csel,-fuse-cset,-fuse-literals,-gcie,-gcs,-harden-sls-blr,-harden-sls-nocomdat,-harden-sls-retbr,-hbc,-hcx,-i8mm,-ite,-jsconv,-ldp-aligned-only,-lor,-ls64,-lscp,-lse,-lse128,-lse2,-lsfe,-lsui,-lut,-max-interleave-factor-4,-mec,-mops,-mops-go,-mpam,-mpamv2,-mte,-mtetc,-nmi,-no-bti-at-return-twice,-no-neg-immediates,-no-sve-fp-ld1r,-no-zcz-fpr64,-nv,-occmo,-olympus,-outline-atomics,-pan,-pan-rwv,-pauth,-pauth-lr,-pcdphint,-perfmon,-poe2,-pops,-predictable-select-expensive,-predres,-prfm-slc-target,-rand,-ras,-rasv2,-rcpc,-rcpc-immo,-rcpc3,-rdm,-reserve-lr-for-ra,-reserve-x1,-reserve-x10,-reserve-x11,-reserve-x12,-reserve-x13,-reserve-x14,-reserve-x15,-reserve-x18,-reserve-x2,-reserve-x20,-reserve-x21,-reserve-x22,-reserve-x23,-reserve-x24,-reserve-x25,-reserve-x26,-reserve-x27,-reserve-x28,-reserve-x3,-reserve-x4,-reserve-x5,-reserve-x6,-reserve-x7,-reserve-x9,-rme,-sb,-sel2,-sha2,-sha3,-slow-misaligned-128store,-slow-paired-128,-slow-strqro-store,-sm4,-sme,-sme-b16b16,-sme-f16f16,-sme-f64f64,-sme-f8f16,-sme-f8f32,-sme-fa64,-sme-i16i64,-sme-lutv2,-sme-mop4,-sme-tmop,-sme2,-sme2p1,-sme2p2,-sme2p3,-spe,-spe-eef,-specres2,-specrestrict,-ssbs,-ssve-aes,-ssve-bitperm,-ssve-fexpa,-ssve-fp8dot2,-ssve-fp8dot4,-ssve-fp8fma,-store-pair-suppress,-stp-aligned-only,-strict-align,-sve,-sve-aes,-sve-aes2,-sve-b16b16,-sve-b16mm,-sve-bfscale,-sve-bitperm,-sve-f16f32mm,-sve-sha3,-sve-sm4,-sve2,-sve2-aes,-sve2-bitperm,-sve2-sha3,-sve2-sm4,-sve2p1,-sve2p2,-sve2p3,-tagged-globals,-tev,-the,-tlb-rmi,-tlbid,-tlbiw,-tpidr-el1,-tpidr-el2,-tpidr-el3,-tpidrro-el0,-tracev8.4,-uaops,-use-experimental-zeroing-pseudos,-use-fixed-over-scalable-if-equal-cost,-use-reciprocal-square-root,-use-wzr-to-vec-move,-v8.1a,-v8.2a,-v8.3a,-v8.4a,-v8.5a,-v8.6a,-v8.7a,-v8.8a,-v8.9a,-v8a,-v8r,-v9.1a,-v9.2a,-v9.3a,-v9.4a,-v9.5a,-v9.6a,-v9.7a,-v9a,-vh,-wfxt,-xs,-zcm-fpr128,-zcm-fpr32,-zcm-fpr64,-zcm-gpr32,-zcm-gpr64,-zcz-fp-workaround,-zcz-fpr128,-zcz-gpr32,-zcz-gpr64" }
attributes #11 = { nounwind }
attributes #12 = { noreturn nounwind }
attributes #13 = { noreturn }
attributes #14 = { builtin allocsize(0) }
attributes #15 = { builtin nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 7, !"Dwarf Version", i32 4}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 7, !"uwtable", i32 2}
!3 = !{i32 7, !"frame-pointer", i32 4}
!4 = !{!"clang version 22.1.8"}
!5 = !{}
!6 = !{i64 4}
!7 = !{i64 8}
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
