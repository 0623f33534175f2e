# The WebAssembly module: knightwalk.wasm, its loader knightwalk.js and the types knightwalk.d.ts.

file(GLOB binding_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_executable(module ${binding_sources})
set_target_properties(module PROPERTIES OUTPUT_NAME knightwalk)

# The module is downloaded with every page that embeds a board, so it is built for size, apart
# from the hot loops: those live in files named *kernel.cpp.
# They also stay out of the link-time optimisation, which would build them for size again.
# Only loops of a known length are unrolled.
target_compile_options(knightwalk PUBLIC -msimd128 -Oz -flto)
# It does without exceptions (failure.cpp) and run-time type information (builtin_types.cpp).
target_compile_options(knightwalk PUBLIC -fno-exceptions -fno-rtti -fno-c++-static-destructors)
target_compile_definitions(knightwalk PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
set(kernel_sources ${engine_sources})
list(FILTER kernel_sources INCLUDE REGEX "kernel\\.cpp$")
set_source_files_properties(${kernel_sources} PROPERTIES COMPILE_OPTIONS
  "-O3;-fno-lto;-mllvm;-unroll-runtime=0;-mllvm;-unroll-allow-partial=0")

set(embind_calls ${CMAKE_CURRENT_LIST_DIR}/embind_calls.js)
set(rewind ${CMAKE_CURRENT_LIST_DIR}/rewind.js)
set_target_properties(module PROPERTIES LINK_DEPENDS "${embind_calls};${rewind}")
# The later library replaces what the earlier defines.
target_link_libraries(module PRIVATE knightwalk::knightwalk embind --js-library=${embind_calls})
target_link_options(module PRIVATE
  -Oz -msimd128 -fno-exceptions -sSUPPORT_LONGJMP=0 -sMALLOC=emmalloc
  --post-js=${rewind} -sEXPORTED_FUNCTIONS=_sbrk,_emscripten_stack_get_current,__emscripten_stack_restore
  --profiling-funcs # The names are for what follows and for the benchmark, and stay out of dist/.
  -Wno-version-check # toolchain.json pins a newer Binaryen than Emscripten expects
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sTEXTDECODER=2
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB -sMEMORY_GROWTH_GEOMETRIC_STEP=0
  --emit-tsd=knightwalk.d.ts)

# More rounds of Binaryen: with the constants that flow between functions, and with the control flow
# built anew. They end by putting functions of like names together for gzip, an order that
# Emscripten's own last step would undo.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int multivalue reference-types)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(TARGET module POST_BUILD VERBATIM
  COMMAND ${binaryen}/bin/wasm-opt knightwalk.wasm -o knightwalk.wasm --debuginfo ${features}
    --traps-never-happen --low-memory-unused --zero-filled-memory
    --gufa -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name)
