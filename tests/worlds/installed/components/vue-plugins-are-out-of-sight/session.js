import { reactive } from 'vue';

export const useSession = () =>
  reactive({
    isKnown: false,
    roles: [{ id: 'reader' }],
    signIn() {
      this.isKnown = !!import.meta.env.VITE_VALID;
    },
  });
