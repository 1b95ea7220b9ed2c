add_executable(engine bindings.cpp from_js.cpp to_js.cpp)
target_link_libraries(engine PRIVATE pipwise::pipwise embind)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

target_link_options(engine PRIVATE
  -fno-rtti -msimd128 -fwasm-exceptions
  -sFILESYSTEM=0
  # The caller hands over the module's bytes, so the glue needs no loader, and this form of it also runs in Node.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  # A strict content security policy forbids the eval that Embind would otherwise use.
  -sDYNAMIC_EXECUTION=0
  # Room for a table at the limit on memory, the table it is made from, and the results so far.
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=2MB)

# The glue becomes a function, which starts one instance. With -sMODULARIZE that function would be asynchronous, and
# the API could not replace a crashed instance within a call.
set(glue ${CMAKE_CURRENT_BINARY_DIR}/glue)
file(WRITE ${glue}_start.js "var Module = function (Module) {\n")
file(WRITE ${glue}_end.js "};\n")
target_link_options(engine PRIVATE --extern-pre-js=${glue}_start.js --extern-post-js=${glue}_end.js)

if(PIPWISE_QUICK)
  # Above -O0, Emscripten rewrites the whole module after every link.
  target_link_options(engine PRIVATE -O0 -sASSERTIONS=0)
else()
  set_target_properties(engine PROPERTIES UNITY_BUILD ON)
  target_compile_options(engine PRIVATE -Oz -flto)
  # At -Os, Emscripten would sort the functions by their number of calls, which parts like code. At -Oz, it would also
  # link a memcpy and a memset that go byte by byte. So only Binaryen is asked for -Os.
  target_link_options(engine PRIVATE -O2 -flto -Wl,-mllvm=-inline-instr-cost=500,-mllvm=-inline-call-penalty=1000)
  # Binaryen would merge every function that has one caller into it, `noinline` or not. The frames of a recursion would
  # then outgrow a worker's stack.
  target_link_options(engine PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40,-Os)
endif()
