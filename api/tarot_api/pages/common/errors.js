// The errors of a refused request, handed out to the fields that they name.

export class Errors {
  constructor(errors = []) {
    this.all = errors;
    this.unplaced = errors;
  }

  /** The errors at or under any of these pointers that no field has taken yet. */
  take(...pointers) {
    const under = (error) => pointers.some((pointer) => `${error.pointer}/`.startsWith(`${pointer}/`));
    const taken = this.unplaced.filter(under);
    this.unplaced = this.unplaced.filter((error) => !under(error));
    return taken;
  }

  takeRest() {
    return this.take("");
  }
}
