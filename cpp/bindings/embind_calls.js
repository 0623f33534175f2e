// An Emscripten library that replaces Embind's JavaScript for functions, value objects and value
// arrays. Embind's own also handles overloads, methods and types that are never registered, and
// has an invoker for each signature. These look a type up when it is used, which is safe because
// the link fails if one is missing. The pass that writes knightwalk.d.ts needs the originals.
if (!EMBIND_GEN_MODE) {
  addToLibrary({
    _embind_register_function__deps: [
      "$readLatin1String",
      "$registeredTypes",
      "$runDestructors",
      "$wasmTable",
    ],
    _embind_register_function: (name, typeCount, typeList, _signature, invoker, target) => {
      const parameters = [...HEAPU32.subarray(typeList / 4, typeList / 4 + typeCount)];
      const result = parameters.shift();
      const invoke = wasmTable.get(invoker);
      Module[readLatin1String(name)] = (...args) => {
        const destructors = [];
        const wire = (type, i) => registeredTypes[type].toWireType(destructors, args[i]);
        const returned = invoke(target, ...parameters.map(wire));
        runDestructors(destructors);
        return registeredTypes[result].fromWireType(returned);
      };
    },

    // The list holds each destructor and then its argument. Embind's own loop pops the two, and
    // webpack 5.114's minifier swaps those pops in the apps that bundle us.
    $runDestructors: (destructors) => {
      for (let i = 0; i < destructors.length; i += 2) destructors[i](destructors[i + 1]);
    },

    // A struct that crosses as a copy. `empty` makes the object or array that its fields fill.
    $registerStruct__deps: ["$registerType", "$readPointer", "$wasmTable"],
    $registerStruct: (type, construct, destroy, empty) => {
      const fields = [];
      registerType(type, {
        fields,
        fromWireType(struct) {
          const value = empty();
          for (const field of fields) value[field.key] = field.read(struct);
          wasmTable.get(destroy)(struct);
          return value;
        },
        toWireType(destructors, value) {
          const struct = wasmTable.get(construct)();
          for (const field of fields) field.write(struct, value[field.key], destructors);
          destructors.push(wasmTable.get(destroy), struct);
          return struct;
        },
        argPackAdvance: 8,
        readValueFromPointer: readPointer,
      });
    },

    // The arguments after `key` are Embind's for any field.
    $addField__deps: ["$registeredTypes", "$wasmTable"],
    $addField: (
      type,
      key,
      getType,
      _get,
      getter,
      getContext,
      setType,
      _set,
      setter,
      setContext,
    ) => {
      const [get, set] = [wasmTable.get(getter), wasmTable.get(setter)];
      registeredTypes[type].fields.push({
        key,
        read: (struct) => registeredTypes[getType].fromWireType(get(getContext, struct)),
        write: (struct, value, destructors) =>
          set(setContext, struct, registeredTypes[setType].toWireType(destructors, value)),
      });
    },

    _embind_register_value_object__deps: ["$registerStruct"],
    _embind_register_value_object: (type, _name, _construct, construct, _destroy, destroy) =>
      registerStruct(type, construct, destroy, Object),
    _embind_register_value_object_field__deps: ["$addField", "$readLatin1String"],
    _embind_register_value_object_field: (type, name, ...field) =>
      addField(type, readLatin1String(name), ...field),
    _embind_finalize_value_object__deps: [],
    _embind_finalize_value_object: (_type) => {},

    _embind_register_value_array__deps: ["$registerStruct"],
    _embind_register_value_array: (type, _name, _construct, construct, _destroy, destroy) =>
      registerStruct(type, construct, destroy, Array),
    _embind_register_value_array_element__deps: ["$addField"],
    _embind_register_value_array_element: (type, ...field) =>
      addField(type, registeredTypes[type].fields.length, ...field),
    _embind_finalize_value_array__deps: [],
    _embind_finalize_value_array: (_type) => {},

    $registerType__deps: ["$registeredTypes"],
    $registerType: (type, conversions) => {
      registeredTypes[type] = conversions;
    },
    $createNamedFunction: (_name, body) => body,
    $throwBindingError__deps: [],
    $throwBindingError: (message) => abort(message),
    $emval_get_global: () => globalThis,
  });
}
